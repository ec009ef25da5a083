#include "core/io/fbx/conventions.h"

namespace marrow::io::fbx {
namespace {

/// The axes in the order in which they turn.
std::array<int, 3> axesOf(int order) {
    constexpr std::array<int, 3> orders[] = {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}};
    return orders[order >= 0 && order < 6 ? order : 0];
}

} // namespace

Quat fromEuler(const Vec3& degrees, int order) {
    Quat rotation = Quat::Identity();
    for (const int axis : axesOf(order))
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

Vec3 anglesInOrder(const Quat& rotation, int order) {
    const auto axes = axesOf(order);
    if (axes == axesOf(0)) return toEuler(rotation);
    const Vec3 lastFirst = rotation.toRotationMatrix().eulerAngles(axes[2], axes[1], axes[0]);
    Vec3 degrees;
    for (int at = 0; at < 3; ++at) degrees[axes[at]] = lastFirst[2 - at] * 180 / pi;
    return degrees;
}

} // namespace marrow::io::fbx
