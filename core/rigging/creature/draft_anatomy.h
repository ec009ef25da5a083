#pragma once

#include "core/rigging/creature/anatomy.h"
#include "core/rigging/creature/draft.h"
#include "core/rigging/creature/heat_maps.h"

namespace marrow::creature {

/// Names the runs, and parts the neck from the spine. What the curve skeleton has and the draft lacks, such as toes,
/// whiskers and horns, is added from the granularity at which the heat maps ask for it. `maps` may be null.
[[nodiscard]] Anatomy anatomyOf(const Body& body, const Draft& draft, const std::vector<Branch>& branches = {},
                                const HeatMaps* maps = nullptr);

} // namespace marrow::creature
