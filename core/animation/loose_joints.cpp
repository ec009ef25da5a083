#include "core/animation/loose_joints.h"

#include "core/animation/body_axes.h"
#include "core/animation/sampling.h"

namespace marrow {

std::vector<int> carriersOf(const Skeleton& skeleton) {
    constexpr int mostInFoot = 3;
    const auto& joints = skeleton.joints;
    const int count = skeleton.size();
    std::vector<int> deformingBelow(count, 0), above(count, -1), carriers(count, -1);
    for (int joint = count - 1; joint >= 0; --joint)
        if (const int parent = joints[joint].parent; parent >= 0)
            deformingBelow[parent] += deformingBelow[joint] + (joints[joint].kind == JointKind::Deform);
    for (int joint = 0; joint < count; ++joint)
        if (const int parent = joints[joint].parent; parent >= 0)
            above[joint] = joints[parent].kind == JointKind::Deform ? parent : above[parent];

    const auto directions = boneDirections(skeleton);
    const auto atTop = [&](int joint) { return above[joint] < 0 || above[above[joint]] < 0; };
    for (int loose = 0; loose < count; ++loose) {
        if (joints[loose].role == "still") continue;
        if (joints[loose].kind != JointKind::Deform || !atTop(loose) || deformingBelow[loose] >= mostInFoot) continue;
        // A joint is loose if it lies just past the end of a limb, and nearer to that than to its own parent.
        float least = above[loose] < 0 ? std::numeric_limits<float>::max()
                                       : (joints[loose].position - joints[above[loose]].position).norm();
        for (int last = 0; last < count; ++last) {
            if (joints[last].kind != JointKind::Deform || deformingBelow[last] > 0 || atTop(last) ||
                descendsFrom(skeleton, last, loose))
                continue;
            const Vec3 onward = joints[loose].position - joints[last].position;
            const float reach = 2.5f * (joints[last].position - joints[above[last]].position).norm();
            const float lined = std::max(onward.normalized().dot(directions[last]),
                                         onward.normalized().dot(joints[last].orientation * Vec3::UnitY()));
            if (lined < 0.8f || onward.norm() > std::min(least, reach)) continue;
            least = onward.norm();
            carriers[loose] = last;
        }
    }
    return carriers;
}

Pose withLooseJointsCarried(const Skeleton& skeleton, const std::vector<int>& carriers, Pose pose) {
    pose.resize(skeleton.size());
    const auto moves = skinningTransforms(skeleton, pose);
    for (int index = 0; index < skeleton.size(); ++index) {
        if (carriers[index] < 0) continue;
        const Joint& joint = skeleton.joints[index];
        const Affine& carried = moves[carriers[index]];
        const Affine change = joint.parent < 0 ? carried : moves[joint.parent].inverse(Eigen::Isometry) * carried;
        const Quat back = joint.orientation.conjugate();
        pose[index].rotation = (back * Quat(change.linear()) * joint.orientation * pose[index].rotation).normalized();
        pose[index].translation = back * (change * joint.position - joint.position);
    }
    return pose;
}

Clip withIkBonesFollowing(Clip clip, const Skeleton& skeleton, float framesPerSecond) {
    std::vector<std::pair<int, int>> followers;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const std::string& name = skeleton.joints[joint].name;
        const int leader =
            name.starts_with("ik_") ? skeleton.findRole(name == "ik_hand_gun" ? "hand_r" : name.substr(3)) : -1;
        if (leader >= 0 && !descendsFrom(skeleton, leader, joint)) followers.emplace_back(joint, leader);
    }
    if (followers.empty()) return clip;
    return sampledClip(clip.name, frameTimes(clip.duration(), framesPerSecond), [&](float seconds) {
        auto moves = rigidMovesAt(clip, skeleton, seconds);
        for (const auto& [joint, leader] : followers)
            moveBranch(skeleton, joint, moves[leader] * moves[joint].inverse(), moves);
        return poseOf(skeleton, moves);
    });
}

} // namespace marrow
