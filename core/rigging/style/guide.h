#pragma once

#include "core/rigging/style/body.h"

namespace marrow {

/// `shape` sampled for a match with `example`: on `matchedGuide`, and where a person as it stands already lies on
/// the shape better than the guides can pose it, without those of the guide's joints that say otherwise.
[[nodiscard]] StyleBody matchedBody(const StyleBody& example, const Shape& shape, const Skeleton& guide);

/// The example's guide, joint for joint, laid along the same limbs of `target`, which fills `bounds`. Each joint's
/// confidence says how closely its place is to be believed: most for the same role in two humanoids, less along a
/// chain of another joint count, and `guessed` where the target has no such limb.
[[nodiscard]] Skeleton matchedGuide(const StyleBody& example, const Skeleton& target, const Box& bounds);

inline constexpr float guessed = 0.02f;

} // namespace marrow
