#pragma once

#include "core/geometry/triangle_mesh.h"

namespace marrow {

struct Welded {
    TriangleMesh mesh;         ///< No triangle uses a vertex twice.
    std::vector<int> vertexOf; ///< For each vertex of the original, its vertex in `mesh`.
};

/// Joins vertices that share a place, to within a millionth of the mesh's size.
[[nodiscard]] Welded weld(const TriangleMesh& mesh);

/// A welded mesh cut down to about `triangles`, or as it is if it has no more. Linear in the input's size.
[[nodiscard]] TriangleMesh simplified(const TriangleMesh& mesh, int triangles);

} // namespace marrow
