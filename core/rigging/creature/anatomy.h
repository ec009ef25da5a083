#pragma once

#include "core/model/skeleton.h"
#include "core/rigging/creature/curve.h"

#include <map>

namespace marrow::creature {

/// A run of bones along a curve, at every granularity.
struct Chain {
    std::string name; ///< "spine", "leg_front": its joints add their numbers and the side.
    Side side = Side::Centre;
    Curve curve;
    int parent = -1;             ///< An earlier chain; only the spine has none.
    Vec3 anchor{0, 0, 0};        ///< It hangs from the parent's joint that is nearest to this.
    Vec3 hinge{1, 0, 0};         ///< About what its first bone flexes.
    bool ends = true;            ///< False if another chain goes on from its tip.
    float appearsAt = 0;         ///< The granularity from which it is in the skeleton.
    float bones = 1;             ///< How many even bones it has at the default granularity...
    int fewestBones = 1;         ///< ...and how many it needs to stay inside the body.
    float confidence = 1;        ///< Of all its joints.
    std::vector<float> stations; ///< If there are any, its joints are always these instead.
    bool knotted = false;        ///< The points of its curve are its joints at the default granularity...
    bool fixed = false;          ///< ...and at every other.
};

struct Anatomy {
    std::vector<Chain> chains;
    /// Joints that stay where the user has put them, by their roles at the granularity `givenAt`.
    std::map<std::string, Vec3> given;
    float givenAt = 0.5f;
};

} // namespace marrow::creature
