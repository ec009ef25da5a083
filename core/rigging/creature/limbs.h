#pragma once

#include "core/model/skeleton.h"
#include "core/rigging/creature/axis.h"

#include <optional>

namespace marrow::creature {

/// A branch of the curve skeleton, recognised.
struct Limb {
    Curve curve;     ///< From its first joint, which lies inside its parent, to its tip.
    int parent = -1; ///< An earlier limb, or -1 if it grows from the axis.
    Part part = Part::Arm;
    Side side = Side::Centre;
    int twin = -1;       ///< The same limb on the other side, if it has one.
    float station = 0;   ///< Where on the axis it, or the limb that it grows from, is attached.
    float freeFrom = 0;  ///< Where on `curve` it comes out of its parent.
    float breadth = 0;   ///< How far its flesh usually reaches from the curve.
    bool onBase = false; ///< It stands on, or is part of, something that is no part of the creature.
    std::string name;    ///< Twins share it, and no others do.

    [[nodiscard]] bool narrow() const { return breadth < 0.155f * curve.length(); }
    [[nodiscard]] bool major() const {
        return parent < 0 && (part == Part::Leg || part == Part::Arm || part == Part::Wing || part == Part::Tentacle);
    }
};

/// The limbs of both sides, paired and named. `branches` was traced along `axis`. `maps` may be null.
[[nodiscard]] std::vector<Limb> findLimbs(const Body& body, const Axis& axis, const std::vector<Branch>& branches,
                                          const HeatMaps* maps);

/// The height of the top of the base or perch that a leg's curve runs along, if one does.
[[nodiscard]] std::optional<float> baseTop(const Body& body, const std::vector<Branch>& branches);

/// What tells the limb of that `rank` from the front among `count` like it: nothing, "_front" or "_a".
[[nodiscard]] std::string placeSuffix(const std::string& stem, int rank, int count);

/// Gives each limb its `name`, by its part and its place among its like.
void nameLimbs(std::vector<Limb>& limbs, const Axis& axis);

} // namespace marrow::creature
