#include "core/geometry/volume.h"

namespace marrow {

Vec3i Volume::cellAt(const Vec3& point) const {
    const Vec3 last = (size - Vec3i::Ones()).cast<float>();
    return (((point - origin) / cell).cwiseMax(0.0f).cwiseMin(last) + Vec3::Constant(0.5f)).cast<int>();
}

float Volume::distance(const Vec3& point) const {
    const Vec3 wanted = (point - origin) / cell;
    if (!wanted.allFinite()) return std::numeric_limits<float>::infinity();
    const Vec3 within = wanted.cwiseMax(0.0f).cwiseMin((size - Vec3i::Ones()).cast<float>());
    const Vec3i low = within.cast<int>().cwiseMin(size - Vec3i::Constant(2));
    const Vec3 share = within - low.cast<float>();
    const auto mix = [](float a, float b, float t) { return a + t * (b - a); };
    const auto row = [&](int y, int z) {
        const float* pair = &distances[index(low + Vec3i(0, y, z))];
        return mix(pair[0], pair[1], share.x());
    };
    return mix(mix(row(0, 0), row(1, 0), share.y()), mix(row(0, 1), row(1, 1), share.y()), share.z()) +
           cell * (wanted - within).norm();
}

Vec3 Volume::gradient(const Vec3& point) const {
    Vec3 slope;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 step = 0.5f * cell * Vec3::Unit(axis);
        slope[axis] = (distance(point + step) - distance(point - step)) / cell;
    }
    return slope;
}

} // namespace marrow
