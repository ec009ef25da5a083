#pragma once

#include "core/base/result.h"
#include "core/model/clip.h"

namespace marrow {

struct RetargetOptions {
    bool plantFeet = true; ///< Bend the legs so that a foot stays put while the source's does.
    float framesPerSecond = 60;
};

/// `clip`, made for the skeleton `from`, for the skeleton `to`. Joints are paired by role, or by name where they have
/// none. Humanoids may differ in rest pose, joint axes, facing, size and proportions. Fails with Unsuitable, naming the
/// bones, when the two cannot be matched.
[[nodiscard]] Result<Clip> retarget(const Clip& clip, const Skeleton& from, const Skeleton& to,
                                    const RetargetOptions& options = {});

} // namespace marrow
