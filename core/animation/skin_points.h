#pragma once

#include "core/model/rig.h"

namespace marrow {

using Directions = Eigen::Matrix<float, 96, 3>;

/// Unit vectors that are spread evenly over the sphere, one in each row.
[[nodiscard]] const Directions& spreadDirections();

/// A few thousand points that stand for a rig's skin, in its bind pose: vertices, and points spread over its faces.
struct SkinPoints {
    std::vector<Vec3> places;
    Weights weights;
    std::vector<std::vector<int>> ofJoint; ///< The points that each joint has the most weight on.

    /// Where a point is under `moves`, from `skinningTransforms`.
    [[nodiscard]] Vec3 at(int point, std::span<const Affine> moves) const;
    /// At most `count` of `points`, spread evenly, with the first among them.
    [[nodiscard]] std::vector<int> thinned(const std::vector<int>& points, int count) const;
    /// Those of a joint's points that are farthest out in some direction, so one is nearly the lowest in any pose.
    [[nodiscard]] std::vector<int> outermost(int joint) const;
};

/// No points for a rig without weights.
[[nodiscard]] SkinPoints skinPointsOf(const Rig& rig);

} // namespace marrow
