#pragma once

#include "training/humanoid/puppet.h"

namespace marrow::humanoid {

/// A made-up cartoon figure in a T-pose, about 1 tall: anything from lanky to chibi, and smooth, blocky or jointed like
/// a robot, with five fingers, fewer, mittens or stumps.
[[nodiscard]] Puppet stylisedPuppet(Random& random);

} // namespace marrow::humanoid
