#pragma once

#include "core/model/pose.h"
#include "core/rigging/style/habits.h"
#include "core/rigging/style/warp.h"

namespace marrow {

/// Turns each joint of `placed` as its flesh has turned, and then points it at its child as in the example. Its axes
/// and roll then mean what they meant there, so the same local rotations give the same pose.
void orientLikeExample(Skeleton& placed, const Style& style, std::span<const Habit> habits, const Warp& warp);

/// The pose in which every joint of `fitted` has the example's orientation.
[[nodiscard]] Pose examplePose(const Skeleton& fitted, const Style& style);

} // namespace marrow
