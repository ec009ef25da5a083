#include "core/geometry/mirror_plane.h"

#include "core/base/parallel.h"

namespace marrow {
namespace {

constexpr float matchTolerance = 0.01f; // Of the longest side.

/// Surface samples around their own centre and in units of the longest side, so that no placement costs precision.
struct Probe {
    const Shape& shape;
    Vec3 centre{0, 0, 0};
    float size = 1;
    std::vector<Vec3> points;

    Probe(const Shape& probed, size_t count) : shape(probed), size(probed.longestSide()) {
        const auto& all = shape.samples.positions;
        const Vec3 middle = shape.bounds.center();
        for (const Vec3& point : all) centre += (point - middle) / static_cast<float>(all.size());
        centre += middle;
        count = std::min(count, all.size());
        for (size_t index = 0; index < count; ++index)
            points.push_back((all[index * all.size() / count] - centre) / size);
    }

    [[nodiscard]] Vec3 inShape(const Vec3& point) const { return centre + size * point; }
};

/// Gauss-Newton on the mirrored samples' distances to the surface. Parts without a twin count ever less.
MirrorPlane settled(const Probe& probe, MirrorPlane plane, int rounds) {
    for (int round = 0; round < rounds; ++round) {
        const float scale = std::lerp(0.05f, 0.01f, static_cast<float>(round) / static_cast<float>(rounds - 1));
        const Vec3 u = plane.normal.unitOrthogonal(), v = plane.normal.cross(u);
        Mat3 system = 1e-2f * Mat3::Identity();
        Vec3 pull = Vec3::Zero();
        for (const Vec3& point : probe.points) {
            const Vec3 image = probe.inShape(plane.mirrored(point));
            const float gap = probe.shape.volume.distance(image) / probe.size;
            const Vec3 slope = probe.shape.volume.gradient(image);
            const float across = slope.dot(plane.normal), side = plane.side(point);
            const Vec3 change = -2 * Vec3(u.dot(point) * across + side * slope.dot(u),
                                          v.dot(point) * across + side * slope.dot(v), -across);
            const float weight = 1 / (1 + gap * gap / (scale * scale));
            system += weight * change * change.transpose();
            pull -= weight * gap * change;
        }
        const Vec3 step = (system.inverse() * pull).cwiseMax(-0.2f).cwiseMin(0.2f);
        plane.normal = (plane.normal + step[0] * u + step[1] * v).normalized();
        plane.offset += step[2];
    }
    return plane;
}

struct Judged {
    MirrorPlane plane;
    float closeness = 0; ///< Unlike the match, it tells an exact plane from a near one.
};

Judged judged(const Probe& probe, MirrorPlane plane) {
    float closeness = 0, matched = 0;
    for (const Vec3& point : probe.points) {
        const float gap = probe.shape.rays.nearest(probe.inShape(plane.mirrored(point))).distance / probe.size;
        matched += gap < matchTolerance ? 1.0f : 0.0f;
        closeness += 1 / (1 + gap / matchTolerance);
    }
    const float count = std::max(1.0f, static_cast<float>(probe.points.size()));
    plane.match = matched / count;
    return {plane, closeness / count};
}

/// In the shape's space. A modelled mesh is usually mirrored exactly across an axis, which the grid would blur.
MirrorPlane finished(const Shape& shape, const MirrorPlane& rough) {
    const Probe probe(shape, 1000);
    Judged best = judged(probe, settled(probe, rough, 10));
    int axis = 0;
    if (best.plane.normal.cwiseAbs().maxCoeff(&axis) > std::cos(radians(4))) {
        const Vec3 normal = std::copysign(1.0f, best.plane.normal[axis]) * Vec3::Unit(axis);
        const Judged square = judged(probe, {normal, normal.dot(shape.bounds.center() - probe.centre) / probe.size});
        if (square.closeness > best.closeness - 0.01f) best = square;
    }
    best.plane.offset = best.plane.offset * probe.size + best.plane.normal.dot(probe.centre);
    return best.plane;
}

} // namespace

MirrorPlane refineMirrorPlane(const Shape& shape, const Vec3& normal) {
    return finished(shape, settled(Probe(shape, 200), {normal.normalized()}, 10));
}

MirrorPlane findMirrorPlane(const Shape& shape) {
    const Probe probe(shape, 200);
    Mat3 spread = Mat3::Zero();
    for (const Vec3& point : probe.points) spread += point * point.transpose();
    const Mat3 axes = principalAxes(spread);

    // A mirror plane lies across a principal axis, or between two whose spreads are alike.
    std::vector<Vec3> starts{Vec3::UnitX(), Vec3::UnitZ(), Vec3::UnitY()};
    for (int axis = 0; axis < 3; ++axis)
        for (const float angle : {0.0f, 30.0f, 60.0f, 120.0f, 150.0f})
            starts.push_back(turn(axes.col((axis + 1) % 3), radians(angle)) * axes.col(axis));
    std::vector<Judged> found(starts.size());
    parallelFor(countOf(starts), 1,
                [&](int index) { found[index] = judged(probe, settled(probe, {starts[index]}, 12)); });
    return finished(shape, std::ranges::max_element(found, {}, &Judged::closeness)->plane);
}

} // namespace marrow
