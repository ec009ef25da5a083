#pragma once

#include "core/rigging/style/limb_pairs.h"
#include "core/rigging/style/warp.h"

/// Limbs that only one of two creatures has.
namespace marrow {

/// Takes the weight from the joints of each limb that only the example has. They stay, so that its clips still play,
/// but a wing's beat does not tear at the back of a dog.
void retireAbsentLimbs(Skeleton& placed, const Style& style, const LimbPairs& limbs, const StyleBody& target,
                       const Shape& shape);

/// Appends the joints of `guide` for each limb that only the target has, and that no joint of `placed` would move.
/// Returns the name of each limb's first joint.
std::vector<std::string> addOwnLimbs(Skeleton& placed, const LimbPairs& limbs, const Skeleton& guide, float size);

} // namespace marrow
