#pragma once

#include "core/rigging/style/apply.h"
#include "tests/support/figures.h"

namespace marrow {

/// A mesh, what Marrow finds in it, and the rig that a studio with habits of its own would give it.
struct StudioCharacter {
    Rig rig;
    Shape shape;
    Skeleton guide;
};

/// The capsule humanoid with the studio's skeleton: names of its own, +X along the bones, knees and elbows moved, a
/// twist joint, an IK foot, a pole and a prop. `guideError` is the deviation of the guide's joints, in metres.
[[nodiscard]] StudioCharacter studioHumanoid(float armDropDegrees, float guideError,
                                             const Affine& placement = Affine::Identity());

struct QuadrupedBuild {
    float legLength = 0.5f;
    int guideJoints = 3;       ///< In each limb, of which the rig has two.
    std::optional<float> knee; ///< How far down the leg it bends, if it does.
    float neckRise = 0.3f;
    bool winged = false;
};

/// A four-legged body with a tail.
[[nodiscard]] StudioCharacter studioQuadruped(const QuadrupedBuild& build = {});

} // namespace marrow
