#pragma once

#include "core/geometry/shape.h"

#include <optional>

namespace marrow {

class Networks;

/// The rotation that stands a creature on its feet, +Y up, and has it face +Z, from any placement. A direction that is
/// given, in the shape's space, is kept. A creature that lies near the axes is turned by quarter turns alone.
[[nodiscard]] Mat3 standCreature(Networks& networks, const Shape& shape, const std::optional<Vec3>& up = {},
                                 const std::optional<Vec3>& forward = {});

} // namespace marrow
