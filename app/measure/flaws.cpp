#include "app/measure/flaws.h"

#include "core/geometry/weld.h"

namespace marrow::cli {
namespace {

/// Every side of every triangle as its lower vertex, its higher vertex and, in the last bit, its direction. Sorted.
std::vector<std::uint64_t> sidesOf(const TriangleMesh& mesh) {
    std::vector<std::uint64_t> sides;
    sides.reserve(3 * mesh.triangles.size());
    for (const Triangle& triangle : mesh.triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint64_t from = triangle[corner], to = triangle[(corner + 1) % 3];
            sides.push_back(std::min(from, to) << 32 | std::max(from, to) << 1 | (from < to));
        }
    }
    std::ranges::sort(sides);
    return sides;
}

} // namespace

MeshFlaws flawsOf(const Scene& scene) {
    if (triangleCount(scene) == 0) return {};
    const TriangleMesh mesh = withoutLooseVertices(weld(flattened(scene)).mesh);
    MeshFlaws flaws{.pieces = connectedPieces(mesh).count};
    flaws.degenerateTriangles = triangleCount(scene) - countOf(mesh.triangles);
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle)
        flaws.degenerateTriangles += mesh.areaNormal(triangle).isZero(0);

    const std::vector<std::uint64_t> sides = sidesOf(mesh);
    for (size_t first = 0, end = 0; first < sides.size(); first = end) {
        while (end < sides.size() && sides[end] >> 1 == sides[first] >> 1) ++end;
        flaws.openEdges += end - first == 1;
        flaws.nonManifoldEdges += end - first > 2;
        flaws.flippedEdges += end - first == 2 && sides[first] == sides[first + 1];
    }
    return flaws;
}

} // namespace marrow::cli
