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
        if (joint.parent < 0 || !skeleton.joints[joint.parent].carriesWeight()) continue;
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

void tallyConfidence(const Skeleton& ours, const Skeleton& artists, float tolerance, std::vector<Verdict>& verdicts) {
    for (const Joint& joint : ours.joints) {
        const auto passesNear = [&](const Joint& end) {
            const Joint& start =
                end.parent >= 0 && artists.joints[end.parent].carriesWeight() ? artists.joints[end.parent] : end;
            return start.carriesWeight() && distanceToSegment(joint.position, start.position, end.position) < tolerance;
        };
        if (joint.carriesWeight() && artists.size() > 0)
            verdicts.push_back({joint.confidence, std::ranges::any_of(artists.joints, passesNear)});
    }
}

} // namespace marrow
