#include "core/model/scene_shape.h"

#include "core/geometry/cloud_surface.h"
#include "core/geometry/point_index.h"

namespace marrow {
namespace {

/// All of a scene's points. An attribute that some lack is left out, or for colours filled with white.
Mesh gathered(const Scene& scene) {
    Mesh all{scene.meshes.empty() ? "" : scene.meshes[0].name};
    for (const Mesh& mesh : scene.meshes) {
        if (!mesh.colours.empty()) all.colours.resize(all.positions.size(), Vec4::Ones());
        all.positions.insert(all.positions.end(), mesh.positions.begin(), mesh.positions.end());
        all.normals.insert(all.normals.end(), mesh.normals.begin(), mesh.normals.end());
        all.colours.insert(all.colours.end(), mesh.colours.begin(), mesh.colours.end());
    }
    if (!all.colours.empty()) all.colours.resize(all.positions.size(), Vec4::Ones());
    if (countOf(all.normals) != countOf(all.positions) ||
        std::ranges::all_of(all.normals, [](const Vec3& normal) { return normal.isZero(); }))
        all.normals.clear();
    return all;
}

} // namespace

Result<Shape> buildShape(const Scene& scene, const ShapeOptions& options, const Progress& progress) {
    return buildShape(flattened(scene), options, progress);
}

Result<Scene> surfaceOfCloud(const Scene& cloud, const Progress& progress) {
    Mesh points = gathered(cloud);
    const auto surface = surfaceThrough(points.positions, points.normals, progress);
    if (!surface) return surface.error();
    Scene scene = sceneOf(*surface, points.name);
    scene.asset = cloud.asset;
    Mesh& mesh = scene.meshes[0];
    mesh.normals = vertexNormals(*surface);
    if (points.colours.empty()) return scene;
    const PointIndex index(std::move(points.positions));
    for (const Vec3& position : mesh.positions) mesh.colours.push_back(points.colours[index.nearest(position)]);
    return scene;
}

} // namespace marrow
