#pragma once

#include "core/model/pose.h"
#include "core/model/weights.h"

namespace marrow {

/// Of the Twist kind, and no helper.
[[nodiscard]] inline bool isTwistJoint(const Joint& joint) {
    return joint.kind == JointKind::Twist && !joint.helper;
}

/// Appends `perBone` Twist leaves, evenly spaced, under each upper arm, forearm, thigh and calf that has none. They
/// are named as Unreal does: `lowerarm_twist_01_l`, with 01 nearest the shoulder, wrist, hip or ankle. It goes by
/// roles, and existing joints keep their numbers.
[[nodiscard]] Skeleton withTwistJoints(Skeleton skeleton, int perBone = 1);

/// Deals the weight of each bone that has Twist leaves, and any that they have already, out among them by where each
/// of `positions` lies along the bone. The rest pose and pure bends look the same as before.
[[nodiscard]] Weights withTwistShares(const Weights& weights, std::span<const Vec3> positions,
                                      const Skeleton& skeleton);

/// `pose` with every Twist joint turned about its bone. On an upper arm or thigh they hold back the bone's own roll;
/// on any other bone they follow the roll of the next joint. Helpers follow their rules. Whatever `pose` had for
/// them is replaced.
[[nodiscard]] Pose withTwistDriven(const Skeleton& skeleton, Pose pose);

/// A driven `pose` whose Twist joints also swell, by half of what linear blending loses between one and the next.
[[nodiscard]] Pose withTwistSwell(const Skeleton& skeleton, Pose pose);

} // namespace marrow
