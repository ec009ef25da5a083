#include "core/edit/joint_edits.h"

#include "core/edit/part_edits.h"

#include <utility>

namespace marrow {
namespace {

/// Turns every bone of `moved` as its line to its main child has turned, and carries its twist joints along.
Skeleton realigned(Skeleton moved, const Skeleton& before) {
    const auto children = childLists(before);
    for (int index = 0; index < before.size(); ++index) {
        const int child = children[index].empty() ? -1 : mainChild(before, index);
        if (child < 0) continue;
        Joint& joint = moved.joints[index];
        const Vec3 was = before.joints[child].position - before.joints[index].position;
        const Vec3 now = moved.joints[child].position - joint.position;
        if (was == now) continue;
        const Quat swing = rotationBetween(was, now);
        joint.orientation = (swing * joint.orientation).normalized();
        for (const int other : children[index]) {
            Joint& follower = moved.joints[other];
            const bool twists = follower.kind == JointKind::Twist && !follower.pinned && was.norm() > 0;
            if (twists)
                follower.position =
                    joint.position +
                    swing * (before.joints[other].position - before.joints[index].position) * (now.norm() / was.norm());
            if (twists || follower.kind == JointKind::End)
                follower.orientation = (swing * follower.orientation).normalized();
        }
    }
    return moved;
}

} // namespace

int nextDoubtful(const Skeleton& skeleton, int after) {
    for (int step = 1; step <= skeleton.size(); ++step)
        if (const int joint = (after + step) % skeleton.size(); isDoubtful(skeleton.joints[joint])) return joint;
    return -1;
}

int mainChild(const Skeleton& skeleton, int joint) {
    const Joint& parent = skeleton.joints[joint];
    if (parent.kind == JointKind::Control) return -1;
    int best = -1;
    float bestAlignment = -1;
    for (int index = joint + 1; index < skeleton.size(); ++index) {
        const Joint& child = skeleton.joints[index];
        if (child.parent != joint || child.kind == JointKind::Twist || child.kind == JointKind::Control) continue;
        // Artists' bones run along any local axis; ours run along +Y, which wins a tie.
        const Vec3 local = parent.orientation.conjugate() * (child.position - parent.position).normalized();
        const float alignment = local.cwiseAbs().maxCoeff() + 0.05f * local.y();
        if (alignment > bestAlignment) std::tie(best, bestAlignment) = std::pair(index, alignment);
    }
    return best;
}

Vec3 boneDirection(const Skeleton& skeleton, int joint) {
    const Joint& own = skeleton.joints[joint];
    const int child = mainChild(skeleton, joint);
    Vec3 span = Vec3::Zero();
    if (child >= 0)
        span = skeleton.joints[child].position - own.position;
    else if (own.parent >= 0)
        span = own.position - skeleton.joints[own.parent].position;
    return span.squaredNorm() > 1e-20f ? span.normalized() : own.orientation * Vec3::UnitY();
}

Skeleton withJointMoved(const Skeleton& skeleton, int joint, const Vec3& position, Children children) {
    Skeleton moved = skeleton;
    const Vec3 shift = position - skeleton.joints[joint].position;
    if (children == Children::Follow)
        for (int index = joint + 1; index < skeleton.size(); ++index)
            if (descendsFrom(skeleton, index, joint)) moved.joints[index].position += shift;
    moved.joints[joint].position = position;
    moved.joints[joint].pinned = true;
    return realigned(std::move(moved), skeleton);
}

Skeleton withSolvedJoints(const Skeleton& skeleton, const Skeleton& solved) {
    Skeleton moved = skeleton;
    for (Joint& joint : moved.joints) {
        if (joint.pinned) continue;
        if (const int match = solved.findRole(joint.role); match >= 0) {
            joint.position = solved.joints[match].position;
            joint.confidence = solved.joints[match].confidence;
        } else if (joint.parent >= 0) {
            joint.position += moved.joints[joint.parent].position - skeleton.joints[joint.parent].position;
        }
    }
    return realigned(std::move(moved), skeleton);
}

float rollOf(const Skeleton& skeleton, int joint) {
    const Vec3 along = boneDirection(skeleton, joint);
    const Mat3 axes = skeleton.joints[joint].orientation.toRotationMatrix();
    const Vec3 marker = axes.col(std::abs(axes.col(2).dot(along)) < 0.9f ? 2 : 1);
    const Vec3 local =
        frameAlong(along, std::abs(along.z()) < 0.9f ? Vec3::UnitZ() : Vec3::UnitY()).conjugate() * marker;
    return std::atan2(local.x(), local.z());
}

Rig withRoll(Rig rig, int joint, float roll) {
    Quat& orientation = rig.skeleton.joints[joint].orientation;
    const Quat rolled =
        (turn(boneDirection(rig.skeleton, joint), roll - rollOf(rig.skeleton, joint)) * orientation).normalized();
    const Quat toNewAxes = rolled.conjugate() * orientation;
    orientation = rolled;
    for (auto& clip : rig.clips) {
        Clip turned = *clip;
        for (Track& track : turned.tracks)
            if (track.joint == joint)
                for (JointPose& key : track.keys) {
                    key.rotation = toNewAxes * key.rotation * toNewAxes.conjugate();
                    key.translation = toNewAxes * key.translation;
                }
        clip = std::make_shared<Clip>(std::move(turned));
    }
    for (Corrective& corrective : rig.correctives)
        for (auto& [name, rotation] : corrective.pose)
            if (name == rig.skeleton.joints[joint].name) rotation = toNewAxes * rotation * toNewAxes.conjugate();
    return rig;
}

std::string unusedName(const Skeleton& skeleton, const std::string& wanted, int except) {
    // The number goes before a side's ending, so that the name still finds its mirror.
    const size_t stem = wanted.size() - (sideOf(wanted) == Side::Centre ? 0 : 2);
    std::string name = wanted;
    for (int number = 2; skeleton.find(name) >= 0 && skeleton.find(name) != except; ++number)
        name = numbered(wanted.substr(0, stem), number) + wanted.substr(stem);
    return name;
}

Rig withJointRenamed(Rig rig, int joint, const std::string& name) {
    const std::string chosen = unusedName(rig.skeleton, name, joint);
    const std::string old = std::exchange(rig.skeleton.joints[joint].name, chosen);
    std::ranges::replace(rig.lockedJoints, old, chosen);
    for (Corrective& corrective : rig.correctives)
        for (auto& driver : corrective.pose)
            if (driver.first == old) driver.first = chosen;
    return withPartsOnJoint(std::move(rig), old, chosen);
}

} // namespace marrow
