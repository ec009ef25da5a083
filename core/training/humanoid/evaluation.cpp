#include "core/training/humanoid/evaluation.h"

#include "core/locate/body.h"
#include "core/locate/views.h"
#include "core/skeleton/metrics.h"

namespace marrow {
Status Evaluation::prepare() {
    if (!humanoids_.empty()) return Done{};
    auto packs = readHumanoidPacks(data_, false);
    if (!packs) return packs.error();
    for (auto& c : *packs) humanoids_.push_back({c, *buildShape(*c.rig.scene, {.maxCells = 1000})});
    Random random(987654321);
    for (int i = 0; i < 10; ++i) {
        Puppet p = cast_.jitteredBody(random);
        Rig rig;
        rig.skeleton = p.skeleton;
        humanoids_.push_back({{"gen", Split::Training, rig}, *buildShape(sceneOf(p.mesh, ""), {.maxCells = 1000})});
    }
    return Done{};
}
Result<std::string> Evaluation::body(bool) {
    if (auto s = prepare(); !s) return s.error();
    std::string out;
    float gen = 0;
    for (auto& [c, shape] : humanoids_) {
        auto s = sightBody(shape.samples, 2, neural::Device::Auto);
        if (!s) return s.error();
        auto a = consensus(s->looks);
        Skeleton k = standardHumanoid();
        for (int j = 0; j < countOf(a.joints); ++j) k.joints[bodyJoints()[j]].position = a.joints[j];
        const float e = 100 * *limbError(k, c.rig.skeleton) / shape.height();
        if (c.name == "gen")
            gen += e / 10;
        else
            out += Message{"%1 %2; ", {}}.arg(c.name.substr(0, 14)).arg(e).text();
    }
    return out + Message{"gen %1", {}}.arg(gen).text();
}
Result<std::string> Evaluation::hand(bool) {
    return std::string();
}
Result<std::string> Evaluation::stance(bool) {
    return std::string();
}
} // namespace marrow
