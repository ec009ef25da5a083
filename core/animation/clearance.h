#pragma once

#include "core/animation/skin_points.h"

namespace marrow {

/// The trunk, head and legs of a humanoid as convex hulls, one for each joint, and the points of its arms that are to
/// stay out of them.
class Clearance {
public:
    explicit Clearance(const Rig& rig);

    /// How far the deepest of `points` of the skin is inside the body under `moves`. Negative if all are outside.
    [[nodiscard]] float depth(std::span<const int> points, std::span<const Affine> moves) const;

    /// The way from the bones of the body out through `place`. It changes smoothly with both.
    [[nodiscard]] Vec3 outward(const Vec3& place, std::span<const Affine> moves) const;

    SkinPoints skin;
    std::array<std::vector<int>, 2> elbows, hands; ///< Left and right. A hand has the lower half of its forearm.

private:
    struct Hull {
        int joint;
        Vec3 from, to, centre; ///< Its bone, and the middle of its points.
        float radius;
        Eigen::VectorXf reach; ///< Along each of the shared directions.
    };
    [[nodiscard]] static float depthIn(const Hull& hull, const Vec3& point);

    std::vector<Hull> hulls_;
};

} // namespace marrow
