#pragma once

#include "core/animation/retarget.h"

namespace marrow {

/// Whether the skeleton has a humanoid's roles and stands on its legs, with its spine above them.
[[nodiscard]] bool isBiped(const Skeleton& skeleton);

/// `retarget` for two bipeds. Each joint turns from a T-pose as its partner does from its own; the hips and feet go
/// where the source's do, scaled by the legs' lengths; and the legs are bent to join them.
[[nodiscard]] Clip retargetHumanoid(const Clip& clip, const Skeleton& from, const Skeleton& to,
                                    const RetargetOptions& options);

} // namespace marrow
