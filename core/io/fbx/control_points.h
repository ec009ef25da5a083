#pragma once

#include "core/model/scene.h"
#include "core/model/weights.h"

namespace marrow::io::fbx {

/// FBX keeps seams in its faces' corners, so its points are the mesh's vertices with the seams closed.
struct ControlPoints {
    std::vector<int> pointOf;  ///< For each vertex.
    std::vector<int> vertexOf; ///< For each point, its first vertex. They rise, so the mesh's order is kept.
};

/// Joins vertices that seams split, if they also move as one. Where the mesh has no record of its seams, those are the
/// vertices that share a place, unless joining them would collapse a face or lay two faces on one another.
[[nodiscard]] ControlPoints controlPointsOf(const Mesh& mesh, const Weights* weights, int firstVertex);

} // namespace marrow::io::fbx
