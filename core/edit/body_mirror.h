#pragma once

#include "core/edit/weight_canvas.h"

namespace marrow {

/// Finds the same place on the other side of a body. It goes by the bones under the skin and not by one plane, so it
/// holds on a scan whose sides differ in pose or in length. It refers to `surface`, and is safe on many threads.
class BodyMirror {
public:
    BodyMirror(const Skeleton& skeleton, const PaintSurface& surface);

    struct Reflection {
        SurfacePoint point;
        Side side = Side::Centre; ///< Of the place asked about.
    };
    /// Nothing where the bone has no twin, or the other side has no skin there. `normal` points out of the body.
    [[nodiscard]] std::optional<Reflection> opposite(const Vec3& place, const Vec3& normal) const;
    [[nodiscard]] std::optional<Reflection> opposite(const SurfacePoint& point) const;

    /// With each joint's weight on its twin, if it has one that carries weight.
    [[nodiscard]] WeightRow swapped(const WeightRow& row) const;

private:
    struct Bone {
        Vec3 from, to;
        Side side;
        std::optional<Affine> toTwin;
    };

    const PaintSurface& surface_;
    std::vector<Bone> bones_;
    std::vector<int> twins_;
    Vec3 left_{0, 0, 0};
    float size_ = 0;
};

} // namespace marrow
