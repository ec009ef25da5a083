#pragma once

#include "core/model/skeleton.h"

namespace marrow {

/// An axis-aligned plane in which a surface is its own mirror image.
struct Mirror {
    int axis = 0;
    float offset = 0;
    std::vector<int> twinOf; ///< For each vertex; -1 where a lopsided detail has none.

    [[nodiscard]] Vec3 operator()(Vec3 point) const {
        point[axis] = 2 * offset - point[axis];
        return point;
    }
};

/// The planes through the middle of `points` in which nearly all of them have a twin. `size` is their longest side.
[[nodiscard]] std::vector<Mirror> mirrorsOf(const std::vector<Vec3>& points, float size);

/// For each joint that carries weight, its mirror image among them; empty unless all have one.
[[nodiscard]] std::vector<int> twinJoints(const Skeleton& skeleton, const Mirror& mirror, float size);

} // namespace marrow
