#pragma once

#include "core/model/clip.h"

namespace marrow {

/// For each joint, the rotations at the ends of its range, its main bend first. A humanoid's come from its roles;
/// any other joint bends four ways and rolls. Only Deform joints have any, and not one that turns the whole body.
[[nodiscard]] std::vector<std::vector<Quat>> jointRanges(const Skeleton& skeleton);

/// A clip that takes one part of the body after another through its range and back to rest. Any skeleton will do.
[[nodiscard]] Clip rangeOfMotion(const Skeleton& skeleton);

} // namespace marrow
