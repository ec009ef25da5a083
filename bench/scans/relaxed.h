#pragma once

#include "core/model/rig.h"

namespace marrow {

/// What a scanner would make of a humanoid that stands +Y up and faces +Z: its arms 82 degrees below level and its legs
/// together, as one closed skin on a grid of 220 cells, with gaps under 4 cells closed. It has the artist's joints, and
/// the nearest of the artist's weights.
[[nodiscard]] Rig relaxedScan(const Rig& character);

} // namespace marrow
