#pragma once

#include "core/model/rig.h"

namespace marrow::separation {

/// Brings all that the rig keeps for each vertex into step with a scene whose vertex `i` was, or is like, `origins[i]`.
/// A new vertex comes after the one that it is like. Cuts lose the vertices that are gone.
void followVertices(Rig& rig, std::span<const int> origins);

} // namespace marrow::separation
