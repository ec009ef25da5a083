#pragma once

#include "core/rigging/creature/anatomy.h"
#include "core/rigging/creature/limbs.h"

namespace marrow::creature {

/// The chains of the trunk and of every limb. Twins get the same number of joints at every granularity.
/// `maps` may be null.
[[nodiscard]] Anatomy layChains(const Body& body, Axis axis, const std::vector<Limb>& limbs, const HeatMaps* maps);

} // namespace marrow::creature
