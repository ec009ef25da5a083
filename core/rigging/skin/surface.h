#pragma once

#include "core/geometry/shape.h"

namespace marrow {

/// A place on a mesh, as a blend of three of its vertices.
struct Anchor {
    Triangle corners{0, 0, 0};
    Vec3 shares{1, 0, 0};
};

struct Neighbour {
    int vertex = 0;
    float length = 0;
    float conductance = 0; ///< Positive, and the same in both directions.
};

/// A vertex of an outer layer, and the place on another piece that it covers.
struct Cover {
    int vertex = 0;
    Anchor beneath;
    float gap = 0;
};

struct Piece {
    Box bounds;
    float area = 0;
    float openness = 0;         ///< The length of its open edges over the root of its area: 0 if closed.
    std::optional<Anchor> seat; ///< For a small piece, the place on a large one that it touches or nearly does.

    [[nodiscard]] bool closed() const { return openness < 0.1f; }
};

/// The light mesh on which weights are solved, as a graph. Besides the mesh's edges, the graph ties each layer to the
/// one beneath it. Surfaces that face each other, such as an arm and the torso that it rests on, are never tied.
struct SkinSurface {
    TriangleMesh mesh;
    bool simplified = false; ///< Otherwise its vertices are those of the Shape's surface.
    RayCaster rays;
    Volume volume;
    Box bounds;
    float size = 1; ///< The longest side.
    std::vector<Vec3> normals;
    std::vector<float> areas; ///< Per vertex; positive.
    std::vector<int> pieceOf;
    std::vector<Piece> pieces;
    std::vector<Cover> covers;
    std::vector<int> opposites; ///< As `oppositesOf` gives them.
    std::vector<int> firstNeighbour;
    std::vector<Neighbour> neighbours;

    [[nodiscard]] int vertexCount() const { return countOf(mesh.positions); }
    [[nodiscard]] std::span<const Neighbour> around(int vertex) const {
        return {neighbours.data() + firstNeighbour[vertex], neighbours.data() + firstNeighbour[vertex + 1]};
    }
};

[[nodiscard]] SkinSurface skinSurfaceOf(const Shape& shape);

} // namespace marrow
