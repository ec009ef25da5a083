#include "core/pipeline/finish.h"

#include "core/io/common/seams.h"

namespace marrow {
namespace {

/// Vertices at one place share a normal, so that UV seams do not show; but not those of the two sides of a sheet.
std::vector<Vec3> smoothNormals(const Mesh& mesh) {
    const TriangleMesh surface{mesh.positions, triangulated(mesh)};
    const auto first = io::firstAtSamePlace(mesh.positions);
    std::vector<Vec3> own(first.size(), Vec3::Zero()), shared = own;
    for (int triangle = 0; triangle < countOf(surface.triangles); ++triangle) {
        const Vec3 normal = surface.areaNormal(triangle);
        for (const int vertex : surface.triangles[triangle]) {
            own[vertex] += normal;
            shared[first[vertex]] += normal;
        }
    }
    for (size_t vertex = 0; vertex < own.size(); ++vertex) {
        const Vec3 alone = own[vertex].stableNormalized(), together = shared[first[vertex]].stableNormalized();
        own[vertex] = alone.dot(together) > 0.5f ? together : alone.isZero(0) ? Vec3::UnitY() : alone;
    }
    return own;
}

} // namespace

bool hasBareMeshes(const Scene& scene) {
    return std::ranges::any_of(scene.meshes, [](const Mesh& mesh) {
        return !mesh.corners.empty() && (mesh.normals.empty() || mesh.faceMaterials.empty());
    });
}

Scene withBareMeshesFinished(Scene scene) {
    int plain = -1, coloured = -1;
    for (Mesh& mesh : scene.meshes) {
        if (mesh.corners.empty()) continue;
        if (mesh.normals.empty()) mesh.normals = smoothNormals(mesh);
        if (!mesh.faceMaterials.empty()) continue;
        const bool hasColours = !mesh.colours.empty();
        int& material = hasColours ? coloured : plain;
        if (material < 0) {
            material = countOf(scene.materials);
            const float grey = hasColours ? 1 : 0.6f;
            scene.materials.push_back({hasColours ? "vertex_colours" : "plain", {grey, grey, grey, 1}});
        }
        mesh.faceMaterials.assign(mesh.faceCount(), material);
    }
    return scene;
}

} // namespace marrow
