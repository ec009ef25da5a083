#pragma once

#include "core/base/progress.h"
#include "core/model/rig.h"

namespace marrow {

class Networks;

/// `rig`, which has a new skeleton and weights for the meshes of `input`, with all that hung on the old skeleton: its
/// clips, its sockets, and the joints that a VRM's springs, constraints and eyes move, with their weights. `rig` must
/// still be in the input's pose, but may be placed anew. Every joint that it has keeps its number.
[[nodiscard]] Rig carriedOver(Networks& networks, const Rig& input, Rig rig, const Progress& progress = {});

} // namespace marrow
