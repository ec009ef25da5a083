#pragma once

#include "core/base/result.h"
#include "core/geometry/shape.h"

namespace marrow {

class Networks;

struct Stance {
    Mat3 upright = Mat3::Identity(); ///< Turns the shape's space so that the figure stands +Y up and faces +Z.
    float likeness = 0; ///< From 0 to 1: how surely it is a humanoid. If it is not, `upright` means little.
    float alive = 1;    ///< And how surely it is a person or an animal, and not a thing.
    bool sure = true;   ///< False if another way to stand it was nearly as good.
};

/// Finds up and forward from the shape alone, in any placement. A direction that is given, in the shape's space, is
/// kept. A figure that lies near the axes is turned by quarter turns alone.
[[nodiscard]] Result<Stance> standHumanoid(Networks& networks, const Shape& shape, const std::optional<Vec3>& up = {},
                                           const std::optional<Vec3>& forward = {});

} // namespace marrow
