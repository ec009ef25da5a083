#pragma once

#include "core/base/progress.h"
#include "core/geometry/triangle_mesh.h"

namespace marrow {

/// The triangles of a welded mesh that belong to the character: not specks and strays away from it, a second figure,
/// or a separate floor or wide pedestal. Warns of each kind that it leaves out.
[[nodiscard]] std::vector<Triangle> withoutDebris(const TriangleMesh& mesh, const Progress& progress);

} // namespace marrow
