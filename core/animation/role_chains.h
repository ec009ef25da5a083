#pragma once

#include "core/model/skeleton.h"

namespace marrow {

/// Joints whose roles differ only in their number, such as a tail or a leg, from the body outward.
struct RoleChain {
    std::string stem; ///< "tail", "leg_front".
    Side side = Side::Centre;
    std::vector<int> joints;
    int end = -1; ///< The joint that marks its tip, or -1.

    /// Whether it is a `part`, and no toe or finger of one: "leg_front" is a "leg".
    [[nodiscard]] bool is(std::string_view part) const;
};

/// An animal that is labelled as a person has its arms as "leg_front" and its legs as "leg_back".
[[nodiscard]] std::vector<RoleChain> roleChains(const Skeleton& skeleton);

} // namespace marrow
