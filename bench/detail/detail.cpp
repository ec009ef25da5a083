// How often detail level 3 finds what hangs from generated characters, and how often it invents something.
#include "bench/networks.h"
#include "core/model/scene_shape.h"
#include "core/pipeline/rigging.h"
#include "core/rigging/detail/chains.h"
#include "core/rigging/style/portrait.h"
#include "training/humanoid/accessories.h"
#include "training/humanoid/makehuman.h"
#include "training/humanoid/stylised.h"

#include <cstdio>
#include <ctime>

using namespace marrow;
using namespace humanoid;

namespace {

struct Settings {
    int count = 20;
    int seed = 1000;
    bool locate = true; ///< False: start from the generator's own joints and weights, which is quicker.
    Path pictures;
};

struct Case {
    const char* title;
    std::string kind;                ///< What the chains should be called; empty if there should be none.
    const char* pivot;               ///< The joint from which the part hangs.
    void (*grow)(Puppet&, Random&);  ///< Adds the part to a realistic or a stylised body.
    std::vector<std::string> assets; ///< Or a realistic body wears one of these.
};

struct Character {
    Puppet puppet;
    int firstOfPart = 0; ///< The part's vertices follow the body's.
};

struct Tally {
    int chained = 0, named = 0;
    double spill = 0, drift = 0, seconds = 0;
};

template <class T>
T orThrow(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message.text());
    return std::move(*result);
}

Character generate(const MakeHuman& data, const Case& wanted, int index, Random& random) {
    Wardrobe wardrobe;
    for (const auto& asset : data.assets)
        if (!wanted.assets.empty() && asset.name == wanted.assets[index % wanted.assets.size()]) wardrobe = {&asset};
    Character character{wardrobe.empty() && index % 2
                            ? stylisedPuppet(random)
                            : dressed(data, morphed(data, randomBuild(data, random)), wardrobe)};
    character.firstOfPart =
        countOf(character.puppet.mesh.positions) - (wardrobe.empty() ? 0 : countOf(wardrobe[0]->anchors));
    if (wanted.grow) wanted.grow(character.puppet, random);
    return character;
}

Rigged atDetailTwo(const Puppet& puppet, const Settings& settings) {
    Rig rig{.scene = std::make_shared<Scene>(sceneOf(puppet.mesh, "generated"))};
    if (settings.locate)
        return orThrow(rigCharacter(
            networks, rig,
            {.kind = BodyKind::Humanoid, .up = Vec3::UnitY(), .forward = Vec3::UnitZ(), .keepPlacement = true}));
    rig.skeleton = puppet.skeleton;
    rig.weights = std::make_shared<Weights>(puppet.weights);
    return {rig, std::make_shared<Shape>(orThrow(buildShape(*rig.scene)))};
}

/// The mean weight that `vertices` give to the joints from `first` on whose roles begin with `kind`.
float shareOf(const Rig& rig, std::span<const int> vertices, int first, const std::string& kind) {
    float sum = 0;
    for (const int vertex : vertices)
        for (const auto& [joint, weight] : rig.weights->of(vertex))
            if (joint >= first && rig.skeleton.joints[joint].role.starts_with(kind)) sum += weight;
    return sum / std::max(countOf(vertices), 1);
}

/// Returns whether the result is right.
bool judge(Tally& tally, const Case& wanted, const Character& character, const Rig& before, const Rig& after) {
    const auto& positions = character.puppet.mesh.positions;
    const int first = before.skeleton.size();
    for (int joint = 0; joint < first; ++joint)
        tally.drift = std::max<double>(
            tally.drift, (after.skeleton.joints[joint].position - before.skeleton.joints[joint].position).norm() /
                             boundsOf(positions).sizes().y());
    std::vector<bool> used(positions.size());
    for (const Triangle& triangle : character.puppet.mesh.triangles)
        for (const int vertex : triangle) used[vertex] = true;
    std::vector<int> body, part;
    for (int vertex = 0; vertex < countOf(positions); ++vertex)
        if (used[vertex]) (vertex < character.firstOfPart ? body : part).push_back(vertex);
    tally.spill += shareOf(after, body, first, "");
    if (wanted.kind.empty()) {
        tally.chained += after.skeleton.size() > first ? 1 : 0;
        return after.skeleton.size() == first;
    }
    // The part's free end: a dress's lowest vertices, or those farthest from where anything else grows.
    const Vec3& pivot = character.puppet.at(wanted.pivot);
    const auto freedom = [&](int vertex) {
        return wanted.kind == "tail" ? (positions[vertex] - pivot).norm() : pivot.y() - positions[vertex].y();
    };
    const float most = freedom(std::ranges::max(part, {}, freedom));
    std::erase_if(part, [&](int vertex) { return freedom(vertex) < most - 0.3f * std::abs(most); });
    const bool named = shareOf(after, part, first, wanted.kind) > 0.5f;
    tally.chained += shareOf(after, part, first, "") > 0.5f ? 1 : 0;
    tally.named += named ? 1 : 0;
    return named;
}

void measure(const MakeHuman& data, const Case& wanted, int seed, const Settings& settings) {
    Tally tally;
    const int count = wanted.assets.empty() ? settings.count : (settings.count + 1) / 2;
    for (int index = 0; index < count; ++index) {
        Random random(1000 * seed + index);
        const Character character = generate(data, wanted, index, random);
        const Rigged plain = atDetailTwo(character.puppet, settings);
        const std::clock_t start = std::clock();
        const Rig detailed = orThrow(addHangingChains(networks, plain.rig, *plain.shape));
        tally.seconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        const bool right = judge(tally, wanted, character, plain.rig, detailed);
        if (settings.pictures.empty()) continue;
        const std::string name = std::string(right ? "right " : "wrong ") + wanted.title + " " + std::to_string(index);
        orThrow(writeFile(settings.pictures / (name + ".png"),
                          encodePng(portrait(plain.shape->surface, detailed.skeleton, 300, radians(120)))));
    }
    std::printf("%-18s %6d %8d %6d %8.2f %8.4f %6.2f\n", wanted.title, count, tally.chained, tally.named,
                100 * tally.spill / count, 100 * tally.drift, tally.seconds / count);
}

} // namespace

int main(int count, char** words) try {
    Settings settings;
    bool understood = count % 2 == 0;
    for (int index = 2; index + 1 < count; index += 2) {
        const std::string flag = words[index], value = words[index + 1];
        if (flag == "--count")
            settings.count = std::max(std::stoi(value), 1);
        else if (flag == "--seed")
            settings.seed = std::stoi(value);
        else if (flag == "--joints")
            settings.locate = value != "true";
        else if (flag == "--pictures")
            std::filesystem::create_directories(settings.pictures = value);
        else
            understood = false;
    }
    if (!understood) {
        std::fputs("Usage: bench-detail MAKEHUMAN [--count N] [--seed N] [--joints located|true] [--pictures FOLDER]\n",
                   stderr);
        return 2;
    }
    const MakeHuman data = orThrow(readMakeHuman(words[1]));
    const Case cases[] = {
        {"long hair", "hair", "head", addLongHair, {}},
        {"skirt", "skirt", "pelvis", addSkirt, {}},
        {"cape", "cape", "neck_01", addCape, {}},
        {"tail", "tail", "pelvis", addTail, {}},
        {"MakeHuman hair", "hair", "head", nullptr, {"long01", "braid01"}},
        {"MakeHuman dress", "skirt", "pelvis", nullptr, {"crudegown", "f_dress_01", "f_dress_02", "f_dress_04"}},
        {"bare", "", "", nullptr, {}},
        {"trousers", "", "", nullptr, {"male_casualsuit01", "male_worksuit01", "crudeloosepants"}}};
    std::puts(
        "Chained: new joints hold over half the weight of the part's free end (without a part: any were added).\n"
        "Named: they also have the right role. Spill: their mean weight on the body, in %. Drift: the most that a\n"
        "main joint moved, in % of height.\n"
        "part                cases  chained  named    spill    drift  CPU s");
    for (const Case& wanted : cases) measure(data, wanted, settings.seed++, settings);
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
