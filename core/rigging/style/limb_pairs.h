#pragma once

#include "core/model/skeleton.h"

namespace marrow {

/// Joints of a guide whose roles differ only in their number, from the body outward.
struct GuideLimb {
    std::string name; ///< "leg_front", for "leg_front_02_l" and "leg_front_end_l".
    Side side = Side::Centre;
    std::vector<int> joints;

    /// Whether it is a leg, an arm, a wing or a tentacle, and no toe or finger of one.
    [[nodiscard]] bool major() const;
};

/// Which limb of one guide is which of another's.
struct LimbPairs {
    struct Pair {
        GuideLimb example;
        std::vector<Vec3> places; ///< Of each of its joints on the target's limb, with a knee at the knee.
        std::vector<bool> marked; ///< Whether the target has a joint of its own there.
    };

    std::vector<Pair> pairs;
    std::vector<GuideLimb> examplesOwn, targetsOwn;
};

[[nodiscard]] LimbPairs pairLimbs(const Skeleton& example, const Skeleton& target);

} // namespace marrow
