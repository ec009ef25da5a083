#pragma once

#include "core/rigging/style/body.h"

namespace marrow {

class Networks;

/// What takes the example's space to the target's: one map for each joint of the example's guide.
struct Warp {
    std::vector<Affine> maps;
    std::vector<Quat> turns; ///< The rotation within each map.
    float scale = 1;         ///< Of the body as a whole.

    [[nodiscard]] std::vector<Vec3> moved(std::span<const Vec3> points, const Weights& parts) const;
};

/// From the two guides alone, which have the same joints (see `matchedGuide`): the example in the target's pose, with
/// its bones' lengths and thicknesses.
[[nodiscard]] Warp posedLike(const StyleBody& example, const StyleBody& target);

/// Improves `posedLike` until the example lies on the target: by optimal transport while they are far apart, and then
/// by nearest surface points. Whatever only one of them has, such as a hat or a coat, loses its say.
[[nodiscard]] Result<Warp> matchBodies(Networks& networks, const StyleBody& example, const StyleBody& target,
                                       const Shape& targetShape, const Progress& progress = {});

} // namespace marrow
