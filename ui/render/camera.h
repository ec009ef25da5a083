#pragma once

#include "core/base/math.h"

namespace marrow {

/// Where the camera stands, for a character that is +Y up and faces +Z. All but ThreeQuarter are orthographic.
enum class Viewpoint { ThreeQuarter, Front, Back, Left, Right, Top, Bottom };

/// A turntable camera. Screen places are in device-independent pixels from the top left.
struct Camera {
    Vec3 target{0, 1, 0};
    float yaw = 0, pitch = 0; ///< Radians; at zero it looks along -Z.
    float distance = 4;
    bool orthographic = false;
    Vec2 size{1, 1};      ///< Of the picture.
    float sceneSize = 2;  ///< Sets the clipping planes and the limits of zoom.
    bool closeUp = false; ///< Whether it cuts away all that is not about as deep as the target.

    [[nodiscard]] Quat orientation() const;
    [[nodiscard]] Vec3 forward() const { return orientation() * -Vec3::UnitZ(); }
    [[nodiscard]] Affine toEye() const;
    [[nodiscard]] Eigen::Matrix4f toClip() const; ///< From eye space.

    [[nodiscard]] bool sees(const Vec3& point) const; ///< Whether it is between the clipping planes.
    [[nodiscard]] Vec2 project(const Vec3& point) const;
    [[nodiscard]] float depthOf(const Vec3& point) const { return distance + (point - target).dot(forward()); }
    [[nodiscard]] float unitsPerPixel(const Vec3& at) const;
    [[nodiscard]] Ray rayAt(const Vec2& place) const;
    /// The point that shows at `place` and is as deep as `reference`.
    [[nodiscard]] Vec3 pointAt(const Vec2& place, const Vec3& reference) const;

    void lookFrom(Viewpoint viewpoint);
    void lookAlong(const Vec3& direction); ///< Orthographic; `direction` has unit length.
    void orbit(const Vec2& pixels);
    void pan(const Vec2& pixels);
    void zoom(float factor, const Vec2& towards); ///< Above 1 moves closer.
    void frame(const Box& box);                   ///< Fills the picture with it.
};

} // namespace marrow
