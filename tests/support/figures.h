#pragma once

#include "core/model/scene.h"
#include "core/model/skeleton.h"

namespace marrow {

/// A mesh built in code, and the skeleton that belongs in it.
struct Figure {
    Scene scene;
    Skeleton skeleton;
};

/// A 1.75 m humanoid of loose, overlapping capsules around the standard skeleton, with five fingers a hand.
[[nodiscard]] Figure capsuleHumanoid(float armDropDegrees = 0);

/// One closed tube of radius 0.05 along +X, with the joints "upper", "lower" and "end" at 0, 0.3 and 0.6.
[[nodiscard]] Figure straightArm();

} // namespace marrow
