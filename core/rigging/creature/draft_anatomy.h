#pragma once

#include "core/rigging/creature/anatomy.h"
#include "core/rigging/creature/curve_skeleton.h"
#include "core/rigging/creature/draft.h"

namespace marrow::creature {

/// Names the runs, and parts the neck from the spine. What the curve skeleton has and the draft lacks, such as toes,
/// whiskers and horns, is added at higher granularities, the longest first.
[[nodiscard]] Anatomy anatomyOf(const Body& body, const Draft& draft, const std::vector<Branch>& branches = {});

} // namespace marrow::creature
