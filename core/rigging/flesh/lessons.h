#pragma once

#include "core/model/pose.h"

#include <functional>
#include <span>

namespace marrow::flesh {

/// Poses of a Body, and where its places should be in them. They are asked for place by place, so that a dense mesh is
/// never held in every pose.
struct Lessons {
    std::vector<Pose> poses; ///< With twist joints driven.
    /// Gives one point for each pose. It is safe on many threads at once.
    std::function<void(int place, std::span<Vec3> points)> targets;
};

} // namespace marrow::flesh
