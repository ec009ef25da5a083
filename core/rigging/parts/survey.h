#pragma once

#include "core/geometry/shape.h"
#include "core/rigging/humanoid/patches.h"
#include "core/rigging/parts/labels.h"

namespace marrow {

/// What the parts network makes of a Shape.
struct Survey {
    std::vector<StuffShares> stuffs;         ///< For each of the Shape's samples; they sum to 1.
    std::vector<SegmentShares> segments;     ///< Likewise. They mean nothing for a creature.
    Sighting body;                           ///< As from `sightBody`, in the Shape's space. Absent joints lie anywhere.
    std::array<bool, segmentCount> absent{}; ///< Whatever lies beyond an absent segment is absent too.

    [[nodiscard]] const Vec3& at(std::string_view role) const;
    [[nodiscard]] bool lacks(std::string_view segment) const { return absent[segmentNamed(segment)]; }
    /// Whether it is a bust or a head: a humanoid with no legs.
    [[nodiscard]] bool isBust() const { return lacks("thigh_l") && lacks("thigh_r"); }
};

/// `upright` turns the shape so that it stands +Y up and faces +Z. Every other look is at its mirror image, so
/// `looks` must be even.
[[nodiscard]] Result<Survey> survey(Networks& networks, const Shape& shape, const Mat3& upright, int looks = 4);

/// Of some ways to stand a shape, the one in which it is most surely a bust or a head, if it is one in any.
/// Less evidence will do for a shape that is `known` to be of a person.
[[nodiscard]] Result<std::optional<Mat3>> standBust(Networks& networks, const Shape& shape,
                                                    std::span<const Mat3> uprights, bool known);

} // namespace marrow
