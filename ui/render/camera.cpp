#include "ui/render/camera.h"

namespace marrow {
namespace {

constexpr float halfHeightPerDepth = 0.25f; // A field of view of 28 degrees, which flatters a figure.

float farPlane(const Camera& camera) {
    return camera.distance + (camera.closeUp ? halfHeightPerDepth * camera.distance : 8 * camera.sceneSize);
}

float nearPlane(const Camera& camera) {
    if (camera.closeUp) return (1 - halfHeightPerDepth) * camera.distance;
    return camera.orthographic ? camera.distance - 8 * camera.sceneSize : 0.02f * camera.distance;
}

} // namespace

Quat Camera::orientation() const {
    return turn(Vec3::UnitY(), yaw) * turn(Vec3::UnitX(), -pitch);
}

Affine Camera::toEye() const {
    return Affine(Eigen::Translation3f(0, 0, -distance) * orientation().conjugate() * Eigen::Translation3f(-target));
}

Eigen::Matrix4f Camera::toClip() const {
    const float near = nearPlane(*this), far = farPlane(*this);
    Eigen::Matrix4f matrix = Eigen::Matrix4f::Zero();
    matrix(1, 1) = 1 / (halfHeightPerDepth * (orthographic ? distance : 1));
    matrix(0, 0) = matrix(1, 1) * size.y() / size.x();
    matrix(2, 2) = (orthographic ? 2 : far + near) / (near - far);
    matrix(2, 3) = (orthographic ? far + near : 2 * far * near) / (near - far);
    matrix(3, 2) = orthographic ? 0 : -1;
    matrix(3, 3) = orthographic ? 1 : 0;
    return matrix;
}

bool Camera::sees(const Vec3& point) const {
    return depthOf(point) > nearPlane(*this) && (!closeUp || depthOf(point) < farPlane(*this));
}

Vec2 Camera::project(const Vec3& point) const {
    const Vec3 offset = orientation().conjugate() * (point - target);
    return size / 2 + Vec2(offset.x(), -offset.y()) / unitsPerPixel(point);
}

float Camera::unitsPerPixel(const Vec3& at) const {
    const float depth = orthographic ? distance : std::max(depthOf(at), nearPlane(*this));
    return 2 * halfHeightPerDepth * depth / size.y();
}

Ray Camera::rayAt(const Vec2& place) const {
    const Vec3 point = pointAt(place, target);
    if (orthographic) return {point - 2 * sceneSize * forward(), forward()};
    const Vec3 eye = target - distance * forward();
    return {eye, (point - eye).normalized()};
}

Vec3 Camera::pointAt(const Vec2& place, const Vec3& reference) const {
    const Vec2 offset = (place - size / 2) * unitsPerPixel(reference);
    return target + orientation() * Vec3(offset.x(), -offset.y(), distance - depthOf(reference));
}

void Camera::lookFrom(Viewpoint viewpoint) {
    constexpr float degrees[][2] = {{28, 10}, {0, 0}, {180, 0}, {90, 0}, {-90, 0}, {0, 90}, {0, -90}};
    yaw = radians(degrees[static_cast<int>(viewpoint)][0]);
    pitch = radians(degrees[static_cast<int>(viewpoint)][1]);
    orthographic = viewpoint != Viewpoint::ThreeQuarter;
}

void Camera::lookAlong(const Vec3& direction) {
    yaw = std::atan2(-direction.x(), -direction.z());
    pitch = std::asin(std::clamp(-direction.y(), -1.0f, 1.0f));
    orthographic = true;
}

void Camera::orbit(const Vec2& pixels) {
    yaw -= radians(0.4f) * pixels.x();
    pitch = std::clamp(pitch + radians(0.4f) * pixels.y(), -pi / 2, pi / 2);
}

void Camera::pan(const Vec2& pixels) {
    target = pointAt(size / 2 - pixels, target);
}

void Camera::zoom(float factor, const Vec2& towards) {
    const float next = std::clamp(distance / factor, 0.01f * sceneSize, 50 * sceneSize);
    const Vec3 held = pointAt(towards, target);
    target = held + (target - held) * (next / distance);
    distance = next;
}

void Camera::frame(const Box& box) {
    if (box.isEmpty()) return;
    target = box.center();
    distance = 0.01f * sceneSize;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 offset = orientation().conjugate() * (box.corner(static_cast<Box::CornerType>(corner)) - target);
        const float reach = std::max(std::abs(offset.y()), std::abs(offset.x()) * size.y() / size.x());
        distance = std::max(distance, 1.1f * reach / halfHeightPerDepth + (orthographic ? 0 : offset.z()));
    }
}

} // namespace marrow
