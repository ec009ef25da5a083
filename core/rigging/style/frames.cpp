#include "core/rigging/style/frames.h"

#include <cmath>

namespace marrow {
namespace {

/// A slight turn is the fit's error more often than the pose's, and every clip would show it.
Quat withoutJitter(const Quat& turned) {
    const float kept = std::clamp(turned.angularDistance(Quat::Identity()) / radians(8) - 1, 0.0f, 1.0f);
    return Quat::Identity().slerp(kept, turned);
}

/// For a joint that hangs from a root, such as an IK foot or hand: the joint of the body that it moves with, or -1.
int carrierOf(const Style& style, int index) {
    const Skeleton& skeleton = style.skeleton;
    const Joint& joint = skeleton.joints[index];
    const auto hangsFromBody = [&](int other) {
        const int parent = skeleton.joints[other].parent;
        return parent >= 0 && skeleton.joints[parent].carriesWeight() && !descendsFrom(skeleton, other, index);
    };
    if (joint.parent < 0 && !joint.carriesWeight()) return -1;
    if (joint.parent >= 0 && skeleton.joints[joint.parent].carriesWeight()) return -1;
    const float size = style.body.size();
    for (int other = 0; other < skeleton.size(); ++other)
        if ((skeleton.joints[other].position - joint.position).norm() < 0.005f * size && hangsFromBody(other))
            return other;
    // Otherwise only a foot or a hand needs carrying: a small branch that has flesh of its own.
    int branch = 0;
    for (int other = index; other < skeleton.size(); ++other)
        branch += skeleton.joints[other].carriesWeight() && descendsFrom(skeleton, other, index) ? 1 : 0;
    const bool hipsOrThigh = joint.role == "pelvis" || joint.role.starts_with("thigh");
    if (branch == 0 || branch > 2 || hipsOrThigh) return -1;
    int carrier = -1;
    float nearest = 0.15f * size;
    for (int vertex = 0; vertex < style.weights.vertexCount(); ++vertex) {
        const int owner = style.weights.of(vertex)[0].joint;
        const float distance = (style.surface.positions[vertex] - joint.position).norm();
        if (distance < nearest && hangsFromBody(owner)) nearest = distance, carrier = owner;
    }
    return carrier;
}

} // namespace

void orientLikeExample(Skeleton& placed, const Style& style, std::span<const Habit> habits, const Warp& warp) {
    const auto& before = style.skeleton.joints;
    std::vector<Quat> turns(before.size(), Quat::Identity());
    for (int index = 0; index < placed.size(); ++index) {
        const Habit& habit = habits[index];
        const int parent = before[index].parent;
        if (habit.floorRoot) continue;
        if (habit.bone >= 0)
            turns[index] = withoutJitter(warp.turns[habit.bone]);
        else if (parent >= 0)
            turns[index] = turns[parent];
        if (before[index].kind == JointKind::Twist && parent >= 0) turns[index] = turns[parent];
        if (habit.aim < 0) continue;
        const Vec3 was = before[habit.aim].position - before[index].position;
        const Vec3 is = placed.joints[habit.aim].position - placed.joints[index].position;
        turns[index] = rotationBetween(turns[index] * was, is) * turns[index];
    }
    for (int index = 0; index < placed.size(); ++index) {
        const Habit& habit = habits[index];
        const bool copies = !habit.attached && !habit.floorRoot && habit.twin >= 0;
        placed.joints[index].orientation =
            (turns[copies ? habit.twin : index] * before[index].orientation).normalized();
    }
}

Pose examplePose(const Skeleton& fitted, const Style& style) {
    const auto& wanted = style.skeleton.joints;
    Pose pose(wanted.size());
    for (int index = 0; index < fitted.size(); ++index) {
        const Joint& joint = fitted.joints[index];
        const bool top = joint.parent < 0;
        const Quat bound =
            top ? joint.orientation : fitted.joints[joint.parent].orientation.conjugate() * joint.orientation;
        const Quat local =
            top ? wanted[index].orientation : wanted[joint.parent].orientation.conjugate() * wanted[index].orientation;
        pose[index].rotation = (bound.conjugate() * local).normalized();
    }
    for (int index = 0; index < fitted.size(); ++index) {
        const Joint& joint = fitted.joints[index];
        const int carrier = carrierOf(style, index);
        if (carrier < 0) continue;
        const auto frames = posedFrames(fitted, pose);
        const Vec3 place = frames[carrier] * (fitted.joints[carrier].frame().inverse(Eigen::Isometry) * joint.position);
        pose[index].translation = pose[index].rotation * (frames[index].inverse(Eigen::Isometry) * place);
    }
    return pose;
}

} // namespace marrow
