#pragma once

#include "core/freeform/anatomy.h"
#include "core/freeform/limbs.h"

namespace marrow {

/// The chains of the trunk and of every limb. Twins get the same number of joints at every granularity.
/// `maps` may be null.
[[nodiscard]] Anatomy layChains(const Body& body, Axis axis, const std::vector<Limb>& limbs, const HeatMaps* maps);

} // namespace marrow
