#pragma once

#include "core/geometry/shape.h"

#include <span>

namespace marrow::creature {

/// A creature in a space of its own: +Y up, facing +Z, centred on the origin, and with a longest side of 1.
/// Every length in core/freeform is in this space unless it says otherwise.
struct Body {
    Volume volume; ///< One layer of cells lies in the plane x = 0.
    Box bounds;
    bool onBase = false;    ///< What it stood on was cut away, so loose bits near the floor are no part of it.
    bool symmetric = false; ///< If so, `volume` is exactly symmetric about x = 0.
    Affine toShape = Affine::Identity();

    /// The radius of the largest ball around `point` that fits in the body; negative outside.
    [[nodiscard]] float depth(const Vec3& point) const { return -volume.distance(point); }
    /// Inside, or so near that the grid cannot tell: the test that sheets and hairs pass too.
    [[nodiscard]] bool holds(const Vec3& point) const { return depth(point) > -0.6f * volume.cell; }
    /// The share of a straight bone that the body does not hold.
    [[nodiscard]] float shareOutside(const Vec3& from, const Vec3& to) const;
    /// The same for a run of bones, by length.
    [[nodiscard]] float shareOutside(std::span<const Vec3> joints) const;
    /// How far the body goes on from a point in a direction.
    [[nodiscard]] float reach(const Vec3& from, const Vec3& direction) const;
};

/// `upright` turns the shape's space to +Y up and +Z forward. A mirror plane that is slightly off is squared up.
[[nodiscard]] Body bodyOf(const Shape& shape, const Mat3& upright, int cellsAlong = 150);

/// The body without all that lies below `height`.
[[nodiscard]] Body above(Body body, float height);

/// The part of `volume` that `toBody`, a rotation, takes into `bounds`.
[[nodiscard]] Body bodyOf(const Volume& volume, const Mat3& toBody, const Box& bounds, bool symmetric, int cellsAlong);

} // namespace marrow::creature
