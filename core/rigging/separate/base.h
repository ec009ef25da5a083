#pragma once

#include "core/model/skeleton.h"
#include "core/rigging/separate/patchwork.h"

namespace marrow::separation {

/// Evidence, as `territoryOf` takes it, for a level floor or pedestal that a humanoid's feet are one surface with.
/// Empty if there is none. It must show on every side of the feet, which the largest of shoes do not.
[[nodiscard]] std::vector<float> evidenceOfFloor(const Patchwork& surface, const Skeleton& skeleton);

/// Likewise for a base of any shape, from the share of each patch that is tagged as still. Empty unless the piece that
/// has most of the rest also has enough of that to stand on.
[[nodiscard]] std::vector<float> evidenceOfStill(const Patchwork& surface, std::vector<float> shares);

} // namespace marrow::separation
