#pragma once

#include "core/base/math.h"

#include <array>
#include <span>
#include <vector>

namespace marrow {

using Triangle = std::array<int, 3>;

/// Bare geometry. It may be open, self-intersecting or non-manifold; only its indices are known to be in range.
struct TriangleMesh {
    std::vector<Vec3> positions;
    std::vector<Triangle> triangles;

    /// The triangle's normal times twice its area.
    [[nodiscard]] Vec3 areaNormal(int triangle) const {
        const auto& [a, b, c] = triangles[triangle];
        return (positions[b] - positions[a]).cross(positions[c] - positions[a]);
    }

    [[nodiscard]] Vec3 pointOn(int triangle, const Vec3& barycentric) const {
        const auto& [a, b, c] = triangles[triangle];
        return barycentric[0] * positions[a] + barycentric[1] * positions[b] + barycentric[2] * positions[c];
    }
};

[[nodiscard]] Box boundsOf(std::span<const Vec3> points);

void append(TriangleMesh& mesh, const TriangleMesh& addition);

/// Unit normals, weighted by area; +Y for a vertex with no faces.
[[nodiscard]] std::vector<Vec3> vertexNormals(const TriangleMesh& mesh);

/// The same faces over only the vertices that they use.
[[nodiscard]] TriangleMesh withoutLooseVertices(const TriangleMesh& mesh);

struct Pieces {
    std::vector<int> ofVertex; ///< Numbered from 0 in the order of first appearance.
    int count = 0;
};

/// The sets of vertices that triangles connect.
[[nodiscard]] Pieces connectedPieces(const TriangleMesh& mesh);

} // namespace marrow
