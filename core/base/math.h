#pragma once

#include <Eigen/Core>
#include <Eigen/Geometry>
#include <algorithm>
#include <numbers>

namespace marrow {

using Vec2 = Eigen::Vector2f;
using Vec3 = Eigen::Vector3f;
using Vec4 = Eigen::Vector4f;
using Vec3i = Eigen::Vector3i;
using Mat3 = Eigen::Matrix3f;
using Quat = Eigen::Quaternionf;
using Affine = Eigen::Affine3f;
using Box = Eigen::AlignedBox3f;

inline constexpr float pi = std::numbers::pi_v<float>;

[[nodiscard]] constexpr float radians(float degrees) {
    return degrees * pi / 180;
}

/// Eases from 0 at `from` to 1 at `to`, and stays there beyond them.
[[nodiscard]] constexpr float smoothStep(float from, float to, float value) {
    const float t = std::clamp((value - from) / (to - from), 0.0f, 1.0f);
    return t * t * (3 - 2 * t);
}

/// A container's size as an int, the type of every vertex and joint index.
template <class Container>
[[nodiscard]] int countOf(const Container& items) {
    return static_cast<int>(items.size());
}

struct Ray {
    Vec3 origin{0, 0, 0};
    Vec3 direction{0, 0, 1}; ///< Unit length.

    [[nodiscard]] Vec3 at(float distance) const { return origin + distance * direction; }
};

/// Where on the segment from `a` (0) to `b` (1) the point nearest to `point` lies.
[[nodiscard]] inline float alongSegment(const Vec3& point, const Vec3& a, const Vec3& b) {
    const Vec3 span = b - a;
    const float squared = span.squaredNorm();
    return squared > 0 ? std::clamp((point - a).dot(span) / squared, 0.0f, 1.0f) : 0.0f;
}

[[nodiscard]] inline float distanceToSegment(const Vec3& point, const Vec3& a, const Vec3& b) {
    return (a + alongSegment(point, a, b) * (b - a) - point).norm();
}

/// The barycentric coordinates of the point of triangle `a`, `b`, `c` that is nearest to `point`. Any triangle will do.
[[nodiscard]] Vec3 nearestOnTriangle(const Vec3& point, const Vec3& a, const Vec3& b, const Vec3& c);

/// A turn by `angle` radians about the unit vector `axis`.
[[nodiscard]] inline Quat turn(const Vec3& axis, float angle) {
    return Quat(Eigen::AngleAxisf(angle, axis));
}

/// The shortest rotation from one direction to another; identity if either is zero. Unlike Eigen's FromTwoVectors
/// it compiles no SVD into the caller.
[[nodiscard]] Quat rotationBetween(const Vec3& from, const Vec3& to);

/// The proper rotation nearest to `matrix`. Given the sum of target * source^T it solves the Procrustes problem.
[[nodiscard]] Mat3 nearestRotation(const Mat3& matrix);

/// The eigenvectors of a symmetric matrix as the columns of a rotation, largest eigenvalue first.
[[nodiscard]] Mat3 principalAxes(const Mat3& covariance);

/// The frame whose +Y is `along` and whose +Z is as near to `hint` as that allows.
[[nodiscard]] Quat frameAlong(const Vec3& along, const Vec3& hint);

/// The nearest of the six axis directions if it is within `degrees`, or else `direction` at unit length.
[[nodiscard]] Vec3 snapped(const Vec3& direction, float degrees);

/// The rotation that takes `up` to +Y, and `forward` as near to +Z as that allows.
[[nodiscard]] Mat3 uprightFrom(const Vec3& up, const Vec3& forward);

} // namespace marrow
