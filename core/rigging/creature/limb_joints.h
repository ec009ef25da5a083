#pragma once

#include "core/rigging/creature/heat_peaks.h"
#include "core/rigging/creature/limbs.h"

namespace marrow::creature {

/// A leg's, arm's or wing's curve from its hip or shoulder on. That joint lies inside the trunk, where the surface
/// does not show it: it is the network's peak if one suits, and otherwise the limb is carried on straight.
[[nodiscard]] Curve rootedInTrunk(const Body& body, const Axis& axis, const Limb& limb, const HeatMaps* maps,
                                  const std::vector<Peak>& peaks);

/// The stations of the joints that cut a leg or an arm into `bones`, from 2 to 4: at its bends and where the network
/// sees a joint, and in a usual proportion where nothing shows. The first is 0, and the tip is not among them.
[[nodiscard]] std::vector<float> jointsAtBends(const Body& body, const Curve& curve, int bones, const HeatMaps* maps);

/// A wing's curve runs down its middle, but its bones belong in its leading half.
[[nodiscard]] Curve towardsLeadingEdge(const Body& body, const Curve& wing);

/// With what grazes the surface, such as its tip, drawn in.
[[nodiscard]] Curve keptInside(const Body& body, const Curve& curve);

} // namespace marrow::creature
