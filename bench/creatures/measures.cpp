#include "bench/creatures/measures.h"

namespace marrow {
namespace {

float shareNear(const Skeleton& these, const Skeleton& those, float tolerance) {
    const auto near = std::ranges::count_if(these.joints, [&](const Joint& joint) {
        return joint.carriesWeight() && std::ranges::any_of(those.joints, [&](const Joint& other) {
                   return other.carriesWeight() && (other.position - joint.position).norm() < tolerance;
               });
    });
    return static_cast<float>(near) / static_cast<float>(weightedJoints(these));
}

} // namespace

Agreement agreement(const Skeleton& ours, const Skeleton& artists, float tolerance) {
    return {shareNear(ours, artists, tolerance), shareNear(artists, ours, tolerance)};
}

float shareInside(const Skeleton& skeleton, const Shape& shape, float margin) {
    constexpr int steps = 40;
    float inside = 0, total = 0;
    for (const Joint& joint : skeleton.joints) {
        if (joint.parent < 0) continue;
        const Vec3 span = skeleton.joints[joint.parent].position - joint.position;
        total += span.norm();
        for (int step = 0; step < steps; ++step)
            if (shape.volume.distance(joint.position + (static_cast<float>(step) + 0.5f) / steps * span) < margin)
                inside += span.norm() / steps;
    }
    return total > 0 ? inside / total : 1;
}

int unmirroredJoints(const Skeleton& skeleton) {
    return static_cast<int>(std::ranges::count_if(
        skeleton.joints, [&](const Joint& joint) { return skeleton.findRole(mirroredRole(joint.role)) < 0; }));
}

int weightedJoints(const Skeleton& skeleton) {
    return static_cast<int>(std::ranges::count_if(skeleton.joints, &Joint::carriesWeight));
}

} // namespace marrow
