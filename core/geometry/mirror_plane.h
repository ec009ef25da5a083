#pragma once

#include "core/geometry/shape.h"

namespace marrow {

/// The plane about which a shape is most nearly its own mirror image.
struct MirrorPlane {
    Vec3 normal{1, 0, 0}; ///< Unit length.
    float offset = 0;     ///< `normal.dot(point)` for any point on it.
    float match = 0;      ///< From 0 to 1: the share of the surface whose mirror image lies on the surface.

    [[nodiscard]] bool symmetric() const { return match > 0.96f; }
    [[nodiscard]] float side(const Vec3& point) const { return normal.dot(point) - offset; }
    [[nodiscard]] Vec3 mirrored(const Vec3& point) const { return point - 2 * side(point) * normal; }
};

/// The best plane of any direction. A posed scan still gets the plane of its trunk, with a low match.
[[nodiscard]] MirrorPlane findMirrorPlane(const Shape& shape);

/// The best plane that can be reached from the one across `normal` through the shape's middle.
[[nodiscard]] MirrorPlane refineMirrorPlane(const Shape& shape, const Vec3& normal);

} // namespace marrow
