#pragma once

#include "core/base/progress.h"
#include "core/model/rig.h"

#include <optional>

namespace marrow {

/// What stands a character on the floor at the origin, in metres. `points` are its surface's, and `upright` turns it.
/// Without a `heightMetres`, a size that is implausible for the kind is corrected, with a warning that gives the
/// factor. A character that is already about the origin is not moved sideways. Of a bust, `wholeHeight` is how tall
/// the person would be, in the points' units.
[[nodiscard]] Affine placementOf(std::span<const Vec3> points, const Mat3& upright, BodyKind kind,
                                 std::optional<float> heightMetres, std::optional<float> wholeHeight = {},
                                 const Progress& progress = {});

} // namespace marrow
