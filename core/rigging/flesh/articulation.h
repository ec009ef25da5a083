#pragma once

#include "core/rigging/skin/sculpted.h"

namespace marrow {

/// The rig with the skeleton that moves its mesh as the examples do (after Le and Deng 2014, "Robust and Accurate
/// Skeletal Rigging from Mesh Sequences"). Its own skeleton and weights are the first guess, and stand wherever the
/// examples say nothing. Pivots go to the points that two bones share in every example, a joint is added where a
/// bone's flesh moves in two ways, and one that plainly hangs from another bone is put there. Pinned joints stay.
/// The rig's clips are carried over. Fails as `fittedToExamples` does, which is the step that should follow.
[[nodiscard]] Result<Rig> withSkeletonFromExamples(Rig rig, std::span<const PoseExample> examples,
                                                   const Progress& progress = {});

} // namespace marrow
