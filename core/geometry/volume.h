#pragma once

#include "core/base/math.h"

#include <vector>

namespace marrow {

/// A signed distance field on cubic cells, negative inside the body. Two or more outside cells surround the body.
/// A sheet thinner than a cell has no inside cells; the cells that it crosses are within `0.87 * cell` of zero.
struct Volume {
    Vec3 origin{0, 0, 0}; ///< The centre of cell (0, 0, 0).
    float cell = 1;
    Vec3i size{0, 0, 0};
    std::vector<float> distances; ///< X runs fastest.

    [[nodiscard]] int index(const Vec3i& at) const { return at.x() + size.x() * (at.y() + size.y() * at.z()); }
    [[nodiscard]] Vec3i coordinates(int index) const {
        return {index % size.x(), index / size.x() % size.y(), index / (size.x() * size.y())};
    }
    [[nodiscard]] Vec3 centre(const Vec3i& at) const { return origin + cell * at.cast<float>(); }

    /// The cell nearest to any point.
    [[nodiscard]] Vec3i cellAt(const Vec3& point) const;
    /// Interpolated, for any point; beyond the grid it keeps growing.
    [[nodiscard]] float distance(const Vec3& point) const;
    /// The way out of the body: about unit length, and shorter on the medial axis.
    [[nodiscard]] Vec3 gradient(const Vec3& point) const;
    [[nodiscard]] bool contains(const Vec3& point) const { return distance(point) < 0; }
    /// Moved by a similarity that takes each axis to an axis.
    [[nodiscard]] Volume turnedSquarely(const Affine& by) const;
};

} // namespace marrow
