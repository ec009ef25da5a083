#pragma once

#include "core/rigging/creature/anatomy.h"
#include "core/rigging/creature/limbs.h"

namespace marrow::creature {

/// About what a limb folds: its own main bend, or for a straight one backwards (legs), forwards (arms) or down.
[[nodiscard]] Vec3 hingeOf(const Chain& chain, Part part);

/// A flat sheet, or a rod that lies from side to side. Neither has a head, and each gets one chain.
[[nodiscard]] bool isSheetOrCrossbar(const Body& body);

/// The chains of the trunk and of every limb. Twins get the same number of joints at every granularity.
/// `maps` may be null.
[[nodiscard]] Anatomy layChains(const Body& body, Axis axis, const std::vector<Limb>& limbs, const HeatMaps* maps);

} // namespace marrow::creature
