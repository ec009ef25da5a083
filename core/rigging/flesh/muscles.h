#pragma once

#include "core/rigging/flesh/body.h"

namespace marrow::flesh {

/// An ellipsoid between a limb's bone and its skin, whose tendon runs over the next joint.
struct Muscle {
    int limb = 0, joint = 0;
    Vec3 axis{1, 0, 0}; ///< Turning the joint about it shortens the muscle.
    Vec3 centre{0, 0, 0};
    Mat3 axes = Mat3::Identity(); ///< Its columns: along the fibres, out to the skin, and across.
    Vec3 radii{1, 1, 1};
    float lever = 0;
    float sinking = 0; ///< How far the skin round it sinks as its belly rises, so that the limb keeps its volume.

    /// By what share it is thicker in `pose`. Its own volume stays the same.
    [[nodiscard]] float swellIn(const Skeleton& skeleton, const Pose& pose) const;
    /// How far a place moves, in the bind pose, for a swell of 1.
    [[nodiscard]] Vec3 bulgeAt(const Body& body, int place) const;
};

/// A flexor and an extensor in each long bone that a joint bends on, sized by the skin over them (Pratscher et al.
/// 2005, "Outside-In Anatomy Based Character Rigging").
[[nodiscard]] std::vector<Muscle> musclesOf(const Body& body, const Ranges& ranges);

} // namespace marrow::flesh
