#include "core/geometry/triangle_mesh.h"

#include "core/geometry/clusters.h"

namespace marrow {

Box boundsOf(std::span<const Vec3> points) {
    Box box;
    for (const Vec3& point : points) box.extend(point);
    return box;
}

void append(TriangleMesh& mesh, const TriangleMesh& addition) {
    const int first = countOf(mesh.positions);
    mesh.positions.insert(mesh.positions.end(), addition.positions.begin(), addition.positions.end());
    for (const auto& [a, b, c] : addition.triangles) mesh.triangles.push_back({first + a, first + b, first + c});
}

std::vector<Vec3> vertexNormals(const TriangleMesh& mesh) {
    std::vector<Vec3> normals(mesh.positions.size(), Vec3::Zero());
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle) {
        const Vec3 normal = mesh.areaNormal(triangle);
        for (const int vertex : mesh.triangles[triangle]) normals[vertex] += normal;
    }
    for (Vec3& normal : normals) normal = normal.squaredNorm() > 0 ? normal.normalized() : Vec3(0, 1, 0);
    return normals;
}

TriangleMesh withoutLooseVertices(const TriangleMesh& mesh) {
    TriangleMesh used{{}, mesh.triangles};
    std::vector<int> renumbered(mesh.positions.size(), -1);
    for (Triangle& triangle : used.triangles)
        for (int& vertex : triangle) {
            if (renumbered[vertex] < 0) {
                renumbered[vertex] = countOf(used.positions);
                used.positions.push_back(mesh.positions[vertex]);
            }
            vertex = renumbered[vertex];
        }
    return used;
}

Pieces connectedPieces(const TriangleMesh& mesh) {
    DisjointSets pieces(countOf(mesh.positions));
    for (const auto& [a, b, c] : mesh.triangles) pieces.join(a, b), pieces.join(a, c);
    return std::move(pieces).numbered();
}

} // namespace marrow
