#include "core/geometry/triangle_mesh.h"

#include <numeric>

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
    std::vector<int> link(mesh.positions.size());
    std::iota(link.begin(), link.end(), 0);
    const auto root = [&](int vertex) {
        while (link[vertex] != vertex) vertex = link[vertex] = link[link[vertex]];
        return vertex;
    };
    for (const Triangle& triangle : mesh.triangles)
        for (int corner = 1; corner < 3; ++corner) {
            const int a = root(triangle[0]), b = root(triangle[corner]);
            link[std::max(a, b)] = std::min(a, b);
        }
    Pieces pieces{std::vector<int>(link.size()), 0};
    for (int vertex = 0; vertex < countOf(link); ++vertex)
        pieces.ofVertex[vertex] = root(vertex) == vertex ? pieces.count++ : pieces.ofVertex[root(vertex)];
    return pieces;
}

} // namespace marrow
