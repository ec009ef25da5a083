#pragma once

#include "core/base/result.h"
#include "core/model/rig.h"

namespace marrow {

inline constexpr float longestClipMinutes = 60;

struct RetargetOptions {
    bool plantFeet = true; ///< Bend the legs so that a foot stays put while the source's does.
    float framesPerSecond = 60;
    bool fitArms = true;         ///< Keep a humanoid's arms out of its skin, and its hands together where they meet.
    float armSpacingDegrees = 0; ///< How much farther out the arms are then held.
};

/// `clip`, made for the skeleton `from`, for the skeleton `to`. Joints are paired by role, or by name where they have
/// none. Humanoids may differ in rest pose, joint axes, facing, size and proportions. Fails with Unsuitable, naming the
/// bones, when the two cannot be matched.
[[nodiscard]] Result<Clip> retarget(const Clip& clip, const Skeleton& from, const Skeleton& to,
                                    const RetargetOptions& options = {});

/// The same for a whole rig, whose skin then has a say: arms keep clear of it, and a creature's keeps above the floor.
[[nodiscard]] Result<Clip> retarget(const Clip& clip, const Skeleton& from, const Rig& to,
                                    const RetargetOptions& options = {});

} // namespace marrow
