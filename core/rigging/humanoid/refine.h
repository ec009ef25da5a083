#pragma once

#include "core/geometry/shape.h"
#include "core/rigging/humanoid/draft.h"

namespace marrow {

/// Holds the networks' joints to what the shape shows: inside the body, near the middle of a limb, with bones equally
/// long left and right, knees and elbows that bend one way, and exact symmetry where the mesh has it. Pinned joints
/// stay. Returns whether the mesh is symmetric.
bool refineJoints(Draft& draft, const Shape& shape);

/// The network learned MakeHuman's spine, whose last joint is less than half way from the hips to the neck. This slides
/// the joints up the spine to where most artists put them.
void respaceSpine(Draft& draft);

} // namespace marrow
