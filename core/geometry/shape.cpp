#include "core/geometry/shape.h"

#include "core/base/parallel.h"
#include "core/base/side_by_side.h"
#include "core/geometry/debris.h"
#include "core/geometry/distance_field.h"
#include "core/geometry/weld.h"

namespace marrow {
namespace {

constexpr int viewResolution = 384;
constexpr int sampleCount = 8192;

/// Fills in `surface`, `vertexOf` and `bounds`.
Shape cleanedSurface(TriangleMesh mesh, int maxTriangles, const Progress& progress) {
    Welded welded = weld(mesh);
    mesh = {}; // A scan is large, and only its welded copy is needed from here on.
    welded.mesh.triangles = withoutDebris(welded.mesh, progress);
    Shape shape;
    shape.surface = withoutLooseVertices(welded.mesh);
    std::vector<int> kept(welded.mesh.positions.size(), -1);
    if (countOf(shape.surface.triangles) > maxTriangles) {
        shape.surface = simplified(shape.surface, maxTriangles);
    } else {
        for (size_t triangle = 0; triangle < shape.surface.triangles.size(); ++triangle)
            for (int corner = 0; corner < 3; ++corner)
                kept[welded.mesh.triangles[triangle][corner]] = shape.surface.triangles[triangle][corner];
    }
    shape.vertexOf = std::move(welded.vertexOf);
    for (int& vertex : shape.vertexOf) vertex = kept[vertex];
    shape.bounds = boundsOf(shape.surface.positions);
    return shape;
}

void turnFacesOutward(TriangleMesh& mesh, const OutsideViews& views) {
    std::vector<int> verdicts(mesh.triangles.size()); // 1 if it faces in, -1 if out, and 0 if it is hidden.
    parallelFor(countOf(mesh.triangles), 1024, [&](int triangle) {
        const Vec3 centre = mesh.pointOn(triangle, Vec3::Constant(1.0f / 3));
        const Vec3 normal = mesh.areaNormal(triangle).normalized();
        const int back = views.exposure(centre, -normal), front = views.exposure(centre, normal);
        verdicts[triangle] = back > 2 * front ? 1 : front > 0 ? -1 : 0;
    });
    // In a mesh that is inside out, so are the faces that cannot be seen, such as the lids of a cut.
    const bool insideOut = std::ranges::count(verdicts, 1) > 4 * std::ranges::count(verdicts, -1);
    for (size_t triangle = 0; triangle < verdicts.size(); ++triangle)
        if (verdicts[triangle] > 0 || (insideOut && verdicts[triangle] == 0))
            std::swap(mesh.triangles[triangle][1], mesh.triangles[triangle][2]);
}

} // namespace

Result<Shape> buildShape(TriangleMesh mesh, const ShapeOptions& options, const Progress& progress) {
    const Error noSurface{Problem::Unsuitable,
                          Message::tr("The model has no faces with any area. Export it as a mesh and open it again.")};
    Shape shape = cleanedSurface(std::move(mesh), options.maxTriangles, progress);
    if (shape.surface.triangles.empty()) return noSurface;
    if (!(shape.longestSide() > 1e-8f && shape.longestSide() < 1e8f))
        return Error{
            Problem::Unsuitable,
            Message::tr("The model is %1 units across. Export it at an ordinary scale.").arg(shape.longestSide())};
    if (!progress.advance(0.4f)) return cancelled();

    const OutsideViews views(shape.surface, shape.bounds, viewResolution);
    turnFacesOutward(shape.surface, views);
    if (!progress.advance(0.6f)) return cancelled();

    const auto sample = [&] {
        shape.samples = sampleOuterSurface(shape.surface, views, sampleCount);
        shape.rays = RayCaster(shape.surface);
    };
    sideBySide(sample, [&] { shape.volume = signedDistances(shape.surface, views, options.maxCells); });
    if (shape.samples.positions.empty()) return noSurface;
    if (!progress.advance(1)) return cancelled();
    return shape;
}

Shape transformed(Shape shape, const Affine& by) {
    if (by.matrix().isIdentity(0)) return shape;
    const float scale = by.linear().col(0).norm();
    for (Vec3& position : shape.surface.positions) position = by * position;
    for (Vec3& position : shape.samples.positions) position = by * position;
    for (Vec3& normal : shape.samples.normals) normal = by.linear() * normal / scale;
    shape.bounds = boundsOf(shape.surface.positions);
    const auto movedVolume = [&] {
        const Eigen::Array33f turn = by.linear() / scale;
        if ((turn - turn.round()).isZero(1e-6f)) return shape.volume.turnedSquarely(by);
        const OutsideViews views(shape.surface, shape.bounds, viewResolution);
        return signedDistances(shape.surface, views, countOf(shape.volume.distances));
    };
    sideBySide([&] { shape.rays = RayCaster(shape.surface); }, [&] { shape.volume = movedVolume(); });
    return shape;
}

} // namespace marrow
