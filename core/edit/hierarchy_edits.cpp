#include "core/edit/hierarchy_edits.h"

#include "core/edit/joint_edits.h"
#include "core/edit/part_edits.h"

#include <numeric>

namespace marrow {
namespace {

std::vector<int> everyJoint(const Skeleton& skeleton) {
    std::vector<int> joints(skeleton.joints.size());
    std::iota(joints.begin(), joints.end(), 0);
    return joints;
}

/// The rig with only the joints of `order`, in that order. Those left out must have no children and no weight.
Rig reordered(Rig rig, const std::vector<int>& order) {
    std::vector<int> newIndex(rig.skeleton.joints.size(), -1);
    Skeleton skeleton;
    for (const int old : order) {
        newIndex[old] = skeleton.size();
        Joint& joint = skeleton.joints.emplace_back(rig.skeleton.joints[old]);
        if (joint.parent >= 0) joint.parent = newIndex[joint.parent];
    }
    rig.skeleton = std::move(skeleton);
    for (auto& clip : rig.clips) {
        Clip renumbered = *clip;
        for (Track& track : renumbered.tracks) track.joint = newIndex[track.joint];
        std::erase_if(renumbered.tracks, [](const Track& track) { return track.joint < 0; });
        clip = std::make_shared<Clip>(std::move(renumbered));
    }
    if (rig.weights) rig.weights = std::make_shared<Weights>(remapped(*rig.weights, newIndex));
    return rig;
}

/// The nearest ancestor that carries weight, or else the nearest such joint, or -1.
int heirOf(const Skeleton& skeleton, int joint) {
    for (int up = skeleton.joints[joint].parent; up >= 0; up = skeleton.joints[up].parent)
        if (skeleton.joints[up].carriesWeight()) return up;
    const auto distance = [&](int to) {
        return (skeleton.joints[to].position - skeleton.joints[joint].position).norm();
    };
    int heir = -1;
    for (int other = 0; other < skeleton.size(); ++other)
        if (other != joint && skeleton.joints[other].carriesWeight() && (heir < 0 || distance(other) < distance(heir)))
            heir = other;
    return heir;
}

void handOnWeight(Rig& rig, int joint) {
    std::erase(rig.lockedJoints, rig.skeleton.joints[joint].name);
    auto newIndex = everyJoint(rig.skeleton);
    newIndex[joint] = heirOf(rig.skeleton, joint);
    rig.weights =
        rig.weights && newIndex[joint] >= 0 ? std::make_shared<Weights>(remapped(*rig.weights, newIndex)) : nullptr;
    if (!rig.weights) rig.painted = nullptr;
}

} // namespace

Rig withChildAdded(Rig rig, int parent, const Vec3& position, const std::string& name) {
    Joint added{.name = unusedName(rig.skeleton, name), .parent = parent, .position = position, .pinned = true};
    if (parent >= 0) {
        Joint& base = rig.skeleton.joints[parent];
        const Quat swing = rotationBetween(base.orientation * Vec3::UnitY(), position - base.position);
        added.orientation = (swing * base.orientation).normalized();
        added.kind = base.kind == JointKind::Control ? JointKind::Deform : JointKind::End;
        if (base.kind == JointKind::End) base.orientation = added.orientation;
        if (base.kind == JointKind::End || base.kind == JointKind::Twist) base.kind = JointKind::Deform;
    }
    rig.skeleton.joints.push_back(std::move(added));
    return rig;
}

Rig withJointInserted(Rig rig, int joint, const std::string& name) {
    Joint& child = rig.skeleton.joints[joint];
    const Joint& parent = child.parent < 0 ? child : rig.skeleton.joints[child.parent];
    Joint added{unusedName(rig.skeleton, name), child.parent, (parent.position + child.position) / 2,
                parent.orientation};
    auto order = everyJoint(rig.skeleton);
    order.insert(order.begin() + joint, child.parent = rig.skeleton.size());
    rig.skeleton.joints.push_back(std::move(added));
    return reordered(std::move(rig), order);
}

Rig withoutJoint(Rig rig, int joint) {
    handOnWeight(rig, joint);
    const Joint removed = rig.skeleton.joints[joint];
    for (Joint& other : rig.skeleton.joints)
        if (other.parent == joint) other.parent = removed.parent;
    for (Corrective& corrective : rig.correctives)
        std::erase_if(corrective.pose, [&](const auto& driver) { return driver.first == removed.name; });
    rig = withPartsOnJoint(std::move(rig), removed.name, "");
    auto order = everyJoint(rig.skeleton);
    std::erase(order, joint);
    return reordered(std::move(rig), order);
}

Rig reparented(Rig rig, int joint, int parent) {
    if (descendsFrom(rig.skeleton, parent, joint)) return rig;
    auto order = everyJoint(rig.skeleton);
    if (parent > joint)
        std::stable_partition(order.begin(), order.end(),
                              [&](int other) { return !descendsFrom(rig.skeleton, other, joint); });
    rig.skeleton.joints[joint].parent = parent;
    if (parent >= 0 && rig.skeleton.joints[parent].kind != JointKind::Control)
        rig.skeleton.joints[parent].kind = JointKind::Deform; // Ends and twist joints are leaves.
    return reordered(std::move(rig), order);
}

Rig withJointKind(Rig rig, int joint, JointKind kind) {
    rig.skeleton.joints[joint].kind = kind;
    if (!rig.skeleton.joints[joint].carriesWeight()) handOnWeight(rig, joint);
    return rig;
}

} // namespace marrow
