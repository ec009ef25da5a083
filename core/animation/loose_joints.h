#pragma once

#include "core/model/clip.h"

namespace marrow {

/// Rigs made for inverse kinematics hang their feet from the root, so bending a leg would leave its foot behind.
/// For each joint, the last bone of the limb that it belongs on, if it is loose in that way; otherwise -1.
[[nodiscard]] std::vector<int> carriersOf(const Skeleton& skeleton);

/// `pose` with each loose joint moved as if it were its carrier's child.
[[nodiscard]] Pose withLooseJointsCarried(const Skeleton& skeleton, const std::vector<int>& carriers, Pose pose);

/// `clip` with Unreal's `ik_` bones, if the skeleton has them, kept on their hands and feet.
[[nodiscard]] Clip withIkBonesFollowing(Clip clip, const Skeleton& skeleton, float framesPerSecond);

} // namespace marrow
