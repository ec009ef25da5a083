#pragma once

#include "core/geometry/triangle_mesh.h"

namespace marrow {

/// Halves every edge until none is longer than `longest`, or than a multiple of it if that would take more than
/// `mostTriangles`. Simplifying leaves a straight limb without vertices along it, and weights need some to vary on.
[[nodiscard]] TriangleMesh withShortEdges(const TriangleMesh& mesh, float longest, int mostTriangles);

} // namespace marrow
