#pragma once

#include "core/model/rig.h"

namespace marrow {

/// A character's vertices at rest and in some pose, in any order and split in any way.
struct Moved {
    std::vector<Vec3> rest, posed;
};

/// The furthest that any vertex of one is from the vertex of the other that rests where it does, at rest or posed.
[[nodiscard]] float largestGap(const Moved& a, const Moved& b);

/// The largest gap between two rigs, each playing its clip called `clip`. Infinite if one has no such clip.
[[nodiscard]] float motionGap(const Rig& a, const Rig& b, const std::string& clip, std::span<const float> times);

} // namespace marrow
