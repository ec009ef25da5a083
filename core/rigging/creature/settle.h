#pragma once

#include "core/rigging/creature/curve_skeleton.h"
#include "core/rigging/creature/draft.h"

namespace marrow::creature {

/// With its joints drawn to the middle of thin limbs, and mirrored exactly if the body is.
[[nodiscard]] Draft settled(const Body& body, Draft draft);

/// The generator sees a body coarsely. Where a run takes a short cut through the air it is led through the flesh, and
/// a tail that stops short is carried on along the curve skeleton. Only runs without a twin gain bones.
[[nodiscard]] Draft mended(const Body& body, const std::vector<Branch>& branches, Draft draft);

} // namespace marrow::creature
