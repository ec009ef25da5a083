#include "training/creature/validation.h"

#include "core/base/must.h"
#include "core/model/metrics.h"

namespace marrow::creature {

std::string validationLines(const Path& data, const std::string& pattern,
                            const std::function<Vec3(const CharacterFile&, const LoadedCreature&)>& measure) {
    std::string lines;
    for (const auto& [collection, title] :
         {std::pair{Collection::Packs, "Validation packs: "}, {Collection::Artists, "\nSingle artists: "}}) {
        const auto files = must(characterFiles(data, {{Split::Validation}, BodyKind::Creature, collection}));
        Vec3 mean = Vec3::Zero();
        for (const CharacterFile& file : files) mean += measure(file, must(loadCreature(file.path))) / countOf(files);
        if (!files.empty()) lines += Message{title + pattern}.arg(mean.x()).arg(mean.y()).arg(mean.z()).text();
    }
    return lines;
}

std::string skeletonErrors(Networks& networks, const Path& data, CreatureMethod method) {
    return validationLines(
        data, "J2J %1, J2B %2, B2B %3", [&](const CharacterFile& file, const LoadedCreature& creature) {
            const auto analysis = must(analyseCreature(networks, creature.shape, {file.upright, method}));
            const auto [joints, mixed, bones] = chamferDistances(cutSkeleton(analysis), creature.rig.skeleton);
            return Vec3(Vec3(joints, mixed, bones) * 100 / creature.shape.longestSide());
        });
}

} // namespace marrow::creature
