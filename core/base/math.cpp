#include "core/base/math.h"

#include <Eigen/Eigenvalues>
#include <Eigen/SVD>

namespace marrow {

Vec3 nearestOnTriangle(const Vec3& point, const Vec3& a, const Vec3& b, const Vec3& c) {
    const Vec3 normal = (b - a).cross(c - a);
    if (const float squared = normal.squaredNorm(); squared > 0) {
        const float v = (point - a).cross(c - a).dot(normal) / squared;
        const float w = (b - a).cross(point - a).dot(normal) / squared;
        if (v >= 0 && w >= 0 && v + w <= 1) return {1 - v - w, v, w};
    }
    const float ab = alongSegment(point, a, b), bc = alongSegment(point, b, c), ca = alongSegment(point, c, a);
    const float toAb = (a + ab * (b - a) - point).squaredNorm();
    const float toBc = (b + bc * (c - b) - point).squaredNorm();
    const float toCa = (c + ca * (a - c) - point).squaredNorm();
    if (toAb <= toBc && toAb <= toCa) return {1 - ab, ab, 0};
    return toBc <= toCa ? Vec3(0, 1 - bc, bc) : Vec3(ca, 0, 1 - ca);
}

Quat rotationBetween(const Vec3& from, const Vec3& to) {
    if (from.squaredNorm() == 0 || to.squaredNorm() == 0) return Quat::Identity();
    const Vec3 start = from.normalized();
    const Vec3 halfway = start + to.normalized();
    if (halfway.squaredNorm() < 1e-8f) return turn(start.unitOrthogonal(), pi);
    const Vec3 axis = start.cross(halfway);
    return Quat(0.5f * halfway.squaredNorm(), axis.x(), axis.y(), axis.z()).normalized();
}

Mat3 nearestRotation(const Mat3& matrix) {
    const Eigen::JacobiSVD<Mat3> svd(matrix, Eigen::ComputeFullU | Eigen::ComputeFullV);
    Mat3 left = svd.matrixU();
    if (left.determinant() * svd.matrixV().determinant() < 0) left.col(2) *= -1;
    return left * svd.matrixV().transpose();
}

Mat3 principalAxes(const Mat3& covariance) {
    Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver;
    solver.computeDirect(covariance.cast<double>());
    Mat3 axes;
    axes.col(0) = solver.eigenvectors().col(2).cast<float>();
    axes.col(1) = solver.eigenvectors().col(1).cast<float>();
    axes.col(2) = axes.col(0).cross(axes.col(1));
    return axes;
}

Quat frameAlong(const Vec3& along, const Vec3& hint) {
    Mat3 axes;
    const Vec3 y = along.squaredNorm() > 0 ? along.normalized() : Vec3(0, 1, 0);
    const Vec3 x = y.cross(hint);
    axes.col(0) = x.squaredNorm() > 1e-8f * hint.squaredNorm() ? x.normalized() : y.unitOrthogonal();
    axes.col(1) = y;
    axes.col(2) = axes.col(0).cross(y);
    return Quat(axes).normalized();
}

Vec3 snapped(const Vec3& direction, float degrees) {
    int axis = 0;
    if (direction.normalized().cwiseAbs().maxCoeff(&axis) < std::cos(radians(degrees))) return direction.normalized();
    return std::copysign(1.0f, direction[axis]) * Vec3::Unit(axis);
}

Mat3 uprightFrom(const Vec3& up, const Vec3& forward) {
    const Vec3 top = up.normalized(), side = top.cross(forward.normalized());
    const Vec3 left = side.norm() > 1e-3f ? side.normalized() : top.unitOrthogonal();
    return (Mat3() << left, top, left.cross(top)).finished().transpose();
}

} // namespace marrow
