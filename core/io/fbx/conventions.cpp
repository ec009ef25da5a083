#include "core/io/fbx/conventions.h"

namespace marrow::io::fbx {

Quat fromEuler(const Vec3& degrees, int order) {
    constexpr int orders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}};
    Quat rotation = Quat::Identity();
    for (const int axis : orders[order >= 0 && order < 6 ? order : 0])
        if (degrees[axis] != 0) rotation = turn(Vec3::Unit(axis), radians(degrees[axis])) * rotation;
    return rotation;
}

Vec3 toEuler(const Quat& rotation, const Vec3& near) {
    constexpr double degree = std::numbers::pi / 180;
    const Eigen::Matrix3d m = rotation.cast<double>().normalized().toRotationMatrix();
    const double cosY = std::hypot(m(0, 0), m(1, 0));
    // In gimbal lock any X will do. Z is worked out from X, so the two agree however close the lock is.
    const double x = cosY > 1e-6 ? std::atan2(m(2, 1), m(2, 2)) : near.x() * degree, y = std::atan2(-m(2, 0), cosY);
    const double z =
        std::atan2(std::sin(x) * m(0, 2) - std::cos(x) * m(0, 1), std::cos(x) * m(1, 1) - std::sin(x) * m(1, 2));
    const auto nearest = [&](Eigen::Vector3d angles) -> Vec3 {
        for (int axis = 0; axis < 3; ++axis) angles[axis] += 360 * std::round((near[axis] - angles[axis]) / 360);
        return angles.cast<float>();
    };
    const Vec3 first = nearest({x / degree, y / degree, z / degree});
    const Vec3 second = nearest({x / degree + 180, 180 - y / degree, z / degree + 180});
    return (first - near).squaredNorm() <= (second - near).squaredNorm() ? first : second;
}

} // namespace marrow::io::fbx
