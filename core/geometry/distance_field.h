#pragma once

#include "core/geometry/outside_views.h"
#include "core/geometry/volume.h"

namespace marrow {

/// The signed distance to the outer surface, on at most about `maxCells` cells. Within a cell of that surface it is
/// exact; farther away it is good to half a cell.
[[nodiscard]] Volume signedDistances(const TriangleMesh& mesh, const OutsideViews& views, int maxCells);

} // namespace marrow
