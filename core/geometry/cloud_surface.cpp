#include "core/geometry/cloud_surface.h"

#include "core/geometry/point_index.h"
#include "core/geometry/poisson.h"

namespace marrow {
namespace {

/// Cuts away what the reconstruction made up far from any point.
TriangleMesh trimmed(TriangleMesh mesh, const std::vector<Vec3>& points) {
    const PointIndex index(points);
    std::vector<float> spacings;
    for (size_t point = 0; point < points.size(); point += 16)
        spacings.push_back((points[index.nearest(points[point], 6).back()] - points[point]).norm());
    std::ranges::sort(spacings);
    const float reach = std::max(0.015f, 1.5f * spacings[spacings.size() / 2]);
    std::vector<bool> invented;
    for (const Vec3& vertex : mesh.positions)
        invented.push_back((points[index.nearest(vertex)] - vertex).norm() > reach);
    std::erase_if(mesh.triangles,
                  [&](const Triangle& face) { return invented[face[0]] || invented[face[1]] || invented[face[2]]; });
    return withoutLooseVertices(mesh);
}

bool isFlat(const std::vector<Vec3>& points) {
    Mat3 spread = Mat3::Zero();
    for (const Vec3& point : points) spread += (point - points[0]) * (point - points[0]).transpose();
    const Vec3 thinnest = principalAxes(spread).col(2);
    return std::ranges::all_of(points,
                               [&](const Vec3& point) { return std::abs(thinnest.dot(point - points[0])) < 0.004f; });
}

} // namespace

Result<TriangleMesh> surfaceThrough(std::vector<Vec3> points, const std::vector<Vec3>& normals,
                                    const Progress& progress) {
    const Error noSurface{Problem::Unsuitable, Message::tr("The model has no faces, and its points are too few or too "
                                                           "flat to build a surface on. Export it as a mesh.")};
    if (points.size() < 200) return noSurface;
    const Box box = boundsOf(points);
    const float size = box.sizes().maxCoeff();
    if (!(size > 0) || !std::isfinite(size)) return noSurface;
    for (Vec3& position : points) position = (position - box.min()) / size;

    const bool oriented =
        std::ranges::count_if(normals, [](const Vec3& normal) { return normal.norm() > 0; }) * 2 > std::ssize(points);
    PointCloud cloud = thinned({std::move(points), oriented ? normals : std::vector<Vec3>()}, 1.0f / 256);
    const bool floorDropped = dropFloor(cloud);
    dropOutliers(cloud);
    if (cloud.points.size() < 100 || isFlat(cloud.points)) return noSurface;
    if (!oriented) cloud.normals = estimatedNormals(cloud.points);
    if (!progress.advance(0.3f)) return cancelled();
    TriangleMesh surface = trimmed(poissonSurface(cloud), cloud.points);
    if (!progress.advance(0.9f)) return cancelled();
    progress.warn(Message::tr("The model is a point cloud, so a surface was built on its points."));
    if (floorDropped) progress.warn(Message::tr("The points on the floor were left out of the surface."));
    if (surface.triangles.empty()) return noSurface;
    for (Vec3& position : surface.positions) position = box.min() + size * position;
    return surface;
}

} // namespace marrow
