#pragma once

#include "core/rigging/creature/heat_maps.h"

namespace marrow::creature {

/// The points that a creature's main line passes: the tip of its tail or else its rump, its head, and its snout.
/// `branches` is its curve skeleton, traced without waypoints. `maps` may be null.
[[nodiscard]] std::vector<Vec3> axisWaypoints(const Body& body, const std::vector<Branch>& branches,
                                              const HeatMaps* maps);

/// A creature's main line from back to front, and the stations on it where its parts begin.
struct Axis {
    Curve curve;
    float tail = 0, pelvis = 0, neck = 0, head = 0; ///< In rising order.

    /// The station that something at `point` grows from. Thick flesh draws it, so a tail that hangs beside a leg does
    /// not.
    [[nodiscard]] float stationFor(const Body& body, const Vec3& point) const;
};

/// Where the head begins, and a first guess at the other stations, which knows nothing of the limbs.
[[nodiscard]] Axis divideAxis(const Body& body, const Curve& curve, const HeatMaps* maps);

/// The same axis, moved up or down within the trunk to where the network expects a spine, which is seldom its middle.
[[nodiscard]] Axis alongBoneMap(const Body& body, const Axis& axis, const HeatMaps& maps);

} // namespace marrow::creature
