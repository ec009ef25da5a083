#pragma once

#include "core/model/rig.h"
#include "core/model/springs.h"

namespace marrow {

/// A spring for each run of joints whose roles say that it hangs: hair, skirt, cape, tail, ear, wing or extra.
[[nodiscard]] std::vector<SpringChain> springsOf(const Skeleton& skeleton);

/// Capsules in the head, trunk and legs for springs to keep out of, as thick as the body is and thin enough that no
/// spring starts inside one.
[[nodiscard]] std::vector<SpringCollider> collidersOf(const Rig& rig, std::span<const SpringChain> springs);

} // namespace marrow
