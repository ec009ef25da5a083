#pragma once

#include "core/base/random.h"
#include "core/neural/backend.h"
#include "core/rigging/creature/beads.h"

namespace marrow::creature {

/// Clusters of beads, spread evenly over a body: the tokens that the skeleton generator reads.
struct Nodes {
    static constexpr int count = 128;
    using Values = Eigen::Array<float, count, 1>;

    Eigen::Array<float, count, 3> places;
    Values radii;
    Eigen::ArrayXXf ways;     ///< The distance between each two, through the body. Loose pieces are bridged.
    std::vector<int> seeds;   ///< The bead that each has gathered around.
    std::vector<float> facts; ///< What the network is told of each.
    float middle = 0;         ///< Where on X the body is most likely mirrored.

    [[nodiscard]] Vec3 place(int node) const { return places.row(node); }
    [[nodiscard]] Values distancesTo(const Vec3& point) const;
    [[nodiscard]] int nearest(const Vec3& point) const;
    [[nodiscard]] Vec3 mirrored(const Vec3& point) const { return {2 * middle - point.x(), point.y(), point.z()}; }
};

/// Moves the beads by `turn`, which may also stretch or mirror them, and then into the space of a Body. Returns the
/// whole move.
Affine refit(Beads& beads, const Mat3& turn);

/// `random` picks among the many ways to cluster them. `upright` tells the network that the stance is known.
[[nodiscard]] Nodes nodesOf(const Beads& beads, bool upright, Random& random);

/// Adds "nodes" and "ways".
void addNodesToBatch(neural::Arrays& batch, const Nodes& nodes);

} // namespace marrow::creature
