#pragma once

#include "core/rigging/separate/patchwork.h"

namespace marrow::separation {

/// Evidence that nothing overrules.
inline constexpr float certain = 3;

/// The patches that belong to one limb, or to a base.
struct Territory {
    std::vector<char> holds; ///< For each patch.
    int piece = -1;          ///< The piece that has much of both the territory and the rest; -1 if none has.
};

/// The division of the surface that best agrees with `evidence` and whose border is cheapest, by a minimum cut (Boykov
/// and Kolmogorov 2004). Evidence is positive for the territory, and strong at 1. On the shared
/// piece the territory has no small islands and the rest has none, so a sword that touches a shin still goes with the
/// hand.
[[nodiscard]] Territory territoryOf(const Patchwork& surface, std::span<const float> evidence);

} // namespace marrow::separation
