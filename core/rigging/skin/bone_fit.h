#pragma once

#include "core/rigging/skin/examples.h"

namespace marrow {

/// Improves each example's rigid bone motions for fixed weights; from scratch if `moves` is empty. `tightness`
/// says how firmly joints are held together at their pivots.
void fitBoneMoves(std::span<const Vec3> rest, std::span<const PosedPoints> examples, const Skeleton& skeleton,
                  const Weights& weights, std::vector<BoneMoves>& moves, float tightness = 1);

} // namespace marrow
