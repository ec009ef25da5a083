#pragma once

#include "core/rigging/humanoid/locate.h"
#include "core/rigging/style/habits.h"
#include "core/rigging/style/warp.h"

namespace marrow {

/// The style's skeleton at the places that `warp` gives it in `target`, with the artist's habits restored: mirrored
/// where the target is symmetric, straight where it was straight, roots on the floor, controls at their joints. Pins
/// are held exactly. Orientations are still the example's.
[[nodiscard]] Skeleton placedJoints(const Style& style, std::span<const Habit> habits, const Warp& warp,
                                    const StyleBody& target, const Shape& shape, std::span<const Pin> pins);

/// Puts each pinned joint, named by its role or else its name, at its pin.
void holdPins(Skeleton& skeleton, std::span<const Pin> pins);

/// `guide` with each joint that is not pinned moved `strength` of the way to its counterpart in `styled`.
[[nodiscard]] Skeleton movedTowards(Skeleton guide, const Skeleton& styled, float strength, float size);

} // namespace marrow
