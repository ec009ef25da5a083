#pragma once

#include "core/style/body.h"

namespace marrow {

/// The example's guide, joint for joint, laid along the same limbs of `target`, which fills `bounds`. Each joint's
/// confidence says how closely its place is to be believed: most for the same role in two humanoids, less along a
/// chain of another joint count, and `guessed` where the target has no such limb.
[[nodiscard]] Skeleton matchedGuide(const Body& example, const Skeleton& target, const Box& bounds);

inline constexpr float guessed = 0.02f;

[[nodiscard]] bool isFinger(std::string_view role);

} // namespace marrow
