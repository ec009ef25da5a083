#include "bench/motion/measures.h"
#include "core/animation/role_chains.h"
#include "core/animation/sampling.h"
#include "core/model/deform.h"

namespace marrow::bench {
namespace {

/// For each frame, how far over the floor the place has come since it last came down below `level`; -1 while it is up.
std::vector<float> strays(const std::vector<Vec3>& path, float level) {
    std::vector<float> found;
    const Vec3* landed = nullptr;
    for (const Vec3& place : path) {
        landed = place.y() > level ? nullptr : landed != nullptr ? landed : &place;
        found.push_back(landed == nullptr ? -1 : std::hypot(place.x() - landed->x(), place.z() - landed->z()));
    }
    return found;
}

} // namespace

std::vector<Vec3> skinAt(const Rig& rig, const Clip& clip, float seconds) {
    return deformed(flattened(*rig.scene).positions, *rig.weights,
                    skinningTransforms(rig.skeleton, poseAt(clip, rig.skeleton.size(), seconds)));
}

Footwork footworkOf(const Rig& rig, const Clip& clip) {
    const float near = 0.005f * boundsOf(*rig.scene).sizes().y();
    const auto times = frameTimes(clip.duration(), 47); // Between the keys.
    Footwork footwork;
    std::vector<std::vector<Vec3>> skins;
    for (const float seconds : times)
        footwork.depth = std::max(footwork.depth, -boundsOf(skins.emplace_back(skinAt(rig, clip, seconds))).min().y());
    for (const RoleChain& leg : roleChains(rig.skeleton)) {
        if (!leg.is("leg")) continue;
        const int tip = std::max(leg.end, leg.joints.back());
        std::vector<Vec3> path;
        for (const float seconds : times)
            path.push_back(rigidMovesAt(clip, rig.skeleton, seconds)[tip] * rig.skeleton.joints[tip].position);
        footwork.tipSlide =
            std::max(footwork.tipSlide, std::ranges::max(strays(path, boundsOf(path).min().y() + near)));

        std::vector<Vec2> sums(times.size(), Vec2::Zero());
        for (int vertex = 0; vertex < rig.weights->vertexCount(); ++vertex) {
            if (!descendsFrom(rig.skeleton, rig.weights->of(vertex)[0].joint, leg.joints.front())) continue;
            for (size_t frame = 0; frame < times.size(); ++frame) path[frame] = skins[frame][vertex];
            const auto found = strays(path, near);
            for (size_t frame = 0; frame < times.size(); ++frame)
                if (found[frame] >= 0) sums[frame] += Vec2(found[frame], 1);
        }
        for (const Vec2& sum : sums)
            footwork.soleSlide = std::max(footwork.soleSlide, sum.x() / std::max(sum.y(), 1.0f));
    }
    return footwork;
}

} // namespace marrow::bench
