#pragma once

#include "core/rigging/style/warp.h"

namespace marrow {

/// Weighs what the surfaces say of each joint, or of each main joint of a humanoid, against what the guides say.
/// `placed` is the style's skeleton as `warp` carries it. Where the two bodies are alike it stays. Where they differ,
/// the joint goes part of the way to the target's guide plus the artist's offset from the example's, and an offset that
/// is no larger than that unlikeness is taken for chance, and mostly dropped.
void temperJoints(Skeleton& placed, const Style& style, const Warp& warp, const StyleBody& target, const Shape& shape);

} // namespace marrow
