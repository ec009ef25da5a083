#pragma once

#include "core/rigging/skin/examples.h"

namespace marrow {

/// Improves each example's rigid bone motions for fixed weights; from scratch if `moves` is empty.
void fitBoneMoves(std::span<const Vec3> rest, std::span<const PosedPoints> examples, const Skeleton& skeleton,
                  const Weights& weights, std::vector<BoneMoves>& moves);

} // namespace marrow
