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

/// A four-legged body with a tail. Its guide has `guideJoints` joints in each leg, and its rig has two.
[[nodiscard]] StudioCharacter studioQuadruped(float legLength, int guideJoints);

} // namespace marrow
