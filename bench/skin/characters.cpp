#include "bench/skin/characters.h"

#include "core/animation/loose_joints.h"
#include "core/animation/range_of_motion.h"
#include "core/io/formats.h"

namespace marrow {

Split splitOf(const Path& file) {
    const std::string name = file.filename().string();
    if (name.starts_with("wilhelmine_")) return Split::Neither;
    const bool heldOut = name.starts_with("quaternius_dino_") || name.starts_with("quaternius_enemy_");
    return !heldOut && (name.starts_with("quaternius_") || name.starts_with("makehuman_")) ? Split::Training
                                                                                           : Split::Validation;
}

std::vector<Path> modelsIn(const Path& folder) {
    std::vector<Path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        if (entry.is_regular_file() && isReadable(entry.path())) files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

std::vector<Path> riggedCharacters(const Path& data) {
    auto files = modelsIn(data / "characters/humanoid");
    for (const Path& file : modelsIn(data / "characters/creature"))
        if (file.extension() != ".fbx") files.push_back(file); // The FBX repeats a GLB.
    return files;
}

Pose randomPose(const Skeleton& skeleton, Random& random, float share) {
    const auto ranges = jointRanges(skeleton);
    Pose pose(skeleton.size());
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (ranges[joint].empty()) continue;
        const Quat& extreme = random.pick(ranges[joint]);
        pose[joint].rotation = Quat::Identity().slerp(share * random.uniform(), extreme).normalized();
    }
    return withLooseJointsCarried(skeleton, carriersOf(skeleton), pose);
}

} // namespace marrow
