#include "core/rigging/creature/body.h"

#include "core/base/parallel.h"
#include "core/geometry/mirror_plane.h"
#include "core/rigging/creature/curve.h"

namespace marrow::creature {

float Body::shareOutside(const Vec3& from, const Vec3& to) const {
    constexpr int steps = 16;
    int outside = 0;
    for (int step = 0; step < steps; ++step)
        outside += depth(from + (static_cast<float>(step) + 0.5f) / steps * (to - from)) < -0.25f * volume.cell;
    return static_cast<float>(outside) / steps;
}

float Body::shareOutside(std::span<const Vec3> joints) const {
    float outside = 0, total = 1e-9f;
    for (size_t next = 1; next < joints.size(); ++next) {
        const float length = (joints[next] - joints[next - 1]).norm();
        outside += length * shareOutside(joints[next - 1], joints[next]), total += length;
    }
    return outside / total;
}

float Body::reach(const Vec3& from, const Vec3& direction) const {
    const float step = volume.cell / 2;
    float distance = 0;
    while (distance < 2 && depth(from + (distance + step) * direction) > 0) distance += step;
    return distance;
}

Body above(Body body, float height) {
    Volume& volume = body.volume;
    for (int cell = 0; cell < countOf(volume.distances); ++cell)
        volume.distances[cell] = std::max(volume.distances[cell], height - volume.centre(volume.coordinates(cell)).y());
    body.bounds.min().y() = height;
    body.onBase = true;
    return body;
}

Body bodyOf(const Volume& source, const Mat3& toBody, const Box& bounds, bool symmetric, int cellsAlong) {
    const float longest = bounds.sizes().maxCoeff();
    const Vec3 sizes = bounds.sizes() / longest;
    Body body;
    body.symmetric = symmetric;
    body.bounds = Box(-sizes / 2, sizes / 2);
    body.toShape = Affine(toBody.transpose()) * Eigen::Translation3f(bounds.center()) * Eigen::Scaling(longest);

    // A bulky shape gets coarser cells, which bounds the work at that of a box a quarter full.
    Volume& volume = body.volume;
    volume.cell = std::max(1.0f, std::cbrt(4 * sizes.prod())) / static_cast<float>(cellsAlong);
    const Vec3i half = (sizes / (2 * volume.cell)).cast<int>() + Vec3i::Constant(4);
    volume.size = 2 * half + Vec3i::Ones();
    volume.origin = -volume.cell * half.cast<float>();
    volume.distances.resize(volume.size.prod());
    parallelFor(volume.size.z(), 1, [&](int z) {
        for (int y = 0; y < volume.size.y(); ++y) {
            float* row = &volume.distances[volume.index({0, y, z})];
            for (int x = 0; x < volume.size.x(); ++x)
                row[x] = source.distance(body.toShape * volume.centre({x, y, z})) / longest;
            for (int x = 0; symmetric && x < half.x(); ++x) {
                float& twin = row[2 * half.x() - x];
                row[x] = twin = (row[x] + twin) / 2;
            }
        }
    });
    return body;
}

Body bodyOf(const Shape& shape, const Mat3& upright, int cellsAlong) {
    const Vec3 left = upright.row(0).transpose();
    const MirrorPlane plane = refineMirrorPlane(shape, left);
    const bool symmetric = plane.symmetric() && plane.normal.dot(left) > std::cos(radians(25));
    const Mat3 toBody = symmetric ? Mat3(rotationBetween(upright * plane.normal, Vec3::UnitX()) * upright) : upright;

    Box bounds;
    for (const Vec3& position : shape.surface.positions) bounds.extend(toBody * position);
    if (symmetric) {
        const float half = std::max(bounds.max().x() - plane.offset, plane.offset - bounds.min().x());
        bounds.min().x() = plane.offset - half;
        bounds.max().x() = plane.offset + half;
    }
    return bodyOf(shape.volume, toBody, bounds, symmetric, cellsAlong);
}

} // namespace marrow::creature
