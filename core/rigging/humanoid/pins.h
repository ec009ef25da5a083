#pragma once

#include "core/rigging/humanoid/draft.h"
#include "core/rigging/humanoid/locate.h"

namespace marrow {

/// Moves each pinned joint to its pin, and the others by what that says of their own errors. The errors of neighbours,
/// and of mirror images, go together, so this is the mean of a Gaussian process over the skeleton, given the pins.
void applyPins(Draft& draft, std::span<const Pin> pins);

} // namespace marrow
