#pragma once

#include "core/model/rig.h"

namespace marrow {

/// Whether the user should look at it: its confidence is low, and they have not placed it.
[[nodiscard]] inline bool isDoubtful(const Joint& joint) {
    return joint.confidence < 0.5f && !joint.pinned && joint.kind != JointKind::Control;
}

/// The first doubtful joint past `after`, going round; -1 if there is none.
[[nodiscard]] int nextDoubtful(const Skeleton& skeleton, int after);

/// The child that the joint's bone points at, or -1.
[[nodiscard]] int mainChild(const Skeleton& skeleton, int joint);

/// The unit direction of the joint's bone. A leaf continues its parent's.
[[nodiscard]] Vec3 boneDirection(const Skeleton& skeleton, int joint);

enum class Children { Stay, Follow };

/// With `joint` pinned at `position`. Bones keep pointing at their children with the same roll, and twist joints keep
/// their places along their bones.
[[nodiscard]] Skeleton withJointMoved(const Skeleton& skeleton, int joint, const Vec3& position, Children children);

/// With each joint that is not pinned where `solved` has its role. Joints that it lacks follow their parents.
[[nodiscard]] Skeleton withSolvedJoints(const Skeleton& skeleton, const Skeleton& solved);

/// The joint's turn about its bone, in radians from -pi to pi. At 0 its +Z is as near to forward as it can be, or to up
/// on a bone that points forward.
[[nodiscard]] float rollOf(const Skeleton& skeleton, int joint);
/// Clips move the mesh as they did.
[[nodiscard]] Rig withRoll(Rig rig, int joint, float roll);

/// `wanted`, with a number added if a joint other than `except` has that name.
[[nodiscard]] std::string unusedName(const Skeleton& skeleton, const std::string& wanted, int except = -1);
[[nodiscard]] Rig withJointRenamed(Rig rig, int joint, const std::string& name);

} // namespace marrow
