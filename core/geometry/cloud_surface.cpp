#include "core/geometry/cloud_surface.h"

#include "core/base/modules.h"
#include "core/geometry/point_index.h"
#include "core/geometry/poisson/poisson.h"

#include <OpenMesh/Core/Mesh/TriMesh_ArrayKernelT.hh>
#include <OpenMesh/Tools/Smoother/JacobiLaplaceSmootherT.hh>

namespace marrow {
namespace {

/// Cuts away what the reconstruction made up far from any point.
TriangleMesh trimmed(Reconstruction found) {
    const PointIndex index(found.accepted);
    std::vector<float> spacings;
    for (size_t point = 0; point < found.accepted.size(); point += 16)
        spacings.push_back(
            (found.accepted[index.nearest(found.accepted[point], 6).back()] - found.accepted[point]).norm());
    std::ranges::sort(spacings);
    const float reach = std::max(0.015f, 1.5f * spacings[spacings.size() / 2]);
    std::vector<bool> invented;
    for (const Vec3& vertex : found.mesh.positions)
        invented.push_back((found.accepted[index.nearest(vertex)] - vertex).norm() > reach);
    std::erase_if(found.mesh.triangles,
                  [&](const Triangle& face) { return invented[face[0]] || invented[face[1]] || invented[face[2]]; });
    return withoutLooseVertices(found.mesh);
}

/// Slides the vertices along the surface to even out the slivers of marching cubes, which deform badly.
void relax(TriangleMesh& mesh) {
    using Linked = OpenMesh::TriMesh_ArrayKernelT<>;
    Linked linked;
    for (const Vec3& position : mesh.positions) linked.add_vertex({position.x(), position.y(), position.z()});
    const bool wasLogging = omerr().is_enabled();
    omerr().disable(); // A face that OpenMesh refuses as non-manifold just takes no part.
    for (const auto& [a, b, c] : mesh.triangles)
        linked.add_face(linked.vertex_handle(a), linked.vertex_handle(b), linked.vertex_handle(c));
    if (wasLogging) omerr().enable();
    OpenMesh::Smoother::JacobiLaplaceSmootherT<Linked> smoother(linked);
    smoother.initialize(decltype(smoother)::Tangential, decltype(smoother)::C0);
    smoother.smooth(3);
    for (const auto vertex : linked.vertices())
        if (const Vec3 moved(linked.point(vertex).data()); moved.allFinite()) mesh.positions[vertex.idx()] = moved;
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

    const auto reconstruct = moduleSymbol("libmarrow_poisson.so", "marrowReconstruct");
    if (!reconstruct) return reconstruct.error();
    Reconstruction found;
    if (!reinterpret_cast<decltype(&marrowReconstruct)>(*reconstruct)(points, normals, found)) return noSurface;
    if (!progress.advance(0.9f)) return cancelled();
    progress.warn(Message::tr("The model is a point cloud, so a surface was built on its points."));
    if (found.floorDropped) progress.warn(Message::tr("The points on the floor were left out of the surface."));
    TriangleMesh surface = trimmed(std::move(found));
    if (surface.triangles.empty()) return noSurface;
    relax(surface);
    for (Vec3& position : surface.positions) position = box.min() + size * position;
    return surface;
}

} // namespace marrow
