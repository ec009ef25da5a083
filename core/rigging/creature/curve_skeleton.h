#pragma once

#include "core/rigging/creature/body.h"
#include "core/rigging/creature/curve.h"

namespace marrow::creature {

/// The centre line of one thing that sticks out of the rest.
struct Branch {
    Curve curve;        ///< From where it leaves its parent's flesh to its tip.
    int parent = -1;    ///< An earlier branch; only the first has none.
    float freeFrom = 0; ///< The station from which it stands clear of all other flesh.
    float breadth = 0;  ///< How far its flesh reaches from the curve: the radius of a tube, half the chord of a wing.
};

/// A tree of centre lines, found as in TEASAR (Sato et al. 2000): the point that is farthest from the tree so far is
/// joined to it along the thickest way, until all of the body is near. Bulges and corners get no branch.
/// The first branch runs through `waypoints`; without any it is the body's deepest point alone. For a symmetric body
/// only the centre and the left (x >= 0) are traced.
[[nodiscard]] std::vector<Branch> traceCurves(const Body& body, const std::vector<Vec3>& waypoints = {});

} // namespace marrow::creature
