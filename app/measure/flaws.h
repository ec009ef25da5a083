#pragma once

#include "core/model/scene.h"

namespace marrow::cli {

/// Counted after welding the vertices that share a place, so UV seams are no flaw.
struct MeshFlaws {
    int pieces = 0;
    int openEdges = 0;        ///< With one face.
    int nonManifoldEdges = 0; ///< With three or more.
    int flippedEdges = 0;     ///< With two that are wound against each other.
    int degenerateTriangles = 0;
};

[[nodiscard]] MeshFlaws flawsOf(const Scene& scene);

} // namespace marrow::cli
