#include "core/geometry/volume.h"

namespace marrow {

Vec3i Volume::cellAt(const Vec3& point) const {
    const Vec3 last = (size - Vec3i::Ones()).cast<float>();
    return (((point - origin) / cell).cwiseMax(0.0f).cwiseMin(last) + Vec3::Constant(0.5f)).cast<int>();
}

float Volume::distance(const Vec3& point) const {
    const float perCell = 1 / cell;
    std::array<float, 3> share{};
    float beyond = 0;
    int first = 0, stride = 1;
    for (int axis = 0; axis < 3; stride *= size[axis++]) {
        const float wanted = (point[axis] - origin[axis]) * perCell;
        const float within = std::min(static_cast<float>(size[axis] - 1), std::max(0.0f, wanted));
        const int low = std::min(static_cast<int>(within), size[axis] - 2);
        share[axis] = within - static_cast<float>(low);
        beyond += (wanted - within) * (wanted - within);
        first += stride * low;
    }
    if (std::isnan(beyond)) return std::numeric_limits<float>::infinity();
    const auto mix = [](float a, float b, float t) { return a + t * (b - a); };
    const auto row = [&](int y, int z) {
        const float* pair = &distances[first + size.x() * (y + size.y() * z)];
        return mix(pair[0], pair[1], share[0]);
    };
    return mix(mix(row(0, 0), row(1, 0), share[1]), mix(row(0, 1), row(1, 1), share[1]), share[2]) +
           cell * std::sqrt(beyond);
}

Vec3 Volume::gradient(const Vec3& point) const {
    Vec3 slope;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 step = 0.5f * cell * Vec3::Unit(axis);
        slope[axis] = (distance(point + step) - distance(point - step)) / cell;
    }
    return slope;
}

Volume Volume::turnedSquarely(const Affine& by) const {
    const float scale = by.linear().col(0).norm();
    const Eigen::Matrix3i turn = (by.linear() / scale).array().round().cast<int>();
    Volume moved{(by * origin).cwiseMin(by * centre(size - Vec3i::Ones())), scale * cell, (turn * size).cwiseAbs()};
    moved.distances.resize(distances.size());
    const Vec3i corner = (-turn * (size - Vec3i::Ones())).cwiseMax(0);
    const int step = moved.index(turn.col(0));
    auto distance = distances.begin();
    for (int z = 0; z < size.z(); ++z)
        for (int y = 0; y < size.y(); ++y)
            for (int x = 0, first = moved.index(corner + turn * Vec3i(0, y, z)); x < size.x(); ++x)
                moved.distances[first + x * step] = scale * *distance++;
    return moved;
}

} // namespace marrow
