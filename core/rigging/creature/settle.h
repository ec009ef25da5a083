#pragma once

#include "core/rigging/creature/curve_skeleton.h"
#include "core/rigging/creature/draft.h"

namespace marrow::creature {

/// With its joints drawn to the middle of thin limbs, and mirrored exactly if the body is.
[[nodiscard]] Draft settled(const Body& body, Draft draft);

/// Whether the generator has lost its way on a body unlike any that it knows: its views disagree, or it has put two
/// kinds of limb in one place.
[[nodiscard]] bool isMuddled(const Draft& draft);

/// The generator sees a body coarsely. Where a run takes a short cut through the air it is led through the flesh, and
/// a tail that stops short is carried on along the curve skeleton. Only runs without a twin gain bones. A pair that
/// repeats another, or that has found no limbs to go in, is dropped.
[[nodiscard]] Draft mended(const Body& body, const std::vector<Branch>& branches, Draft draft);

} // namespace marrow::creature
