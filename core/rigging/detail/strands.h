#pragma once

#include "core/model/weights.h"
#include "core/rigging/detail/hanging.h"

namespace marrow::detail {

/// The line of one chain through a part.
struct Strand {
    std::vector<Vec3> points; ///< From the root to the tip; at least two.
    float length = 0;         ///< In the part's `along`.
    float bearing = 0;        ///< Around a sheet's axis: 0 behind, and positive to the left.
    int firstJoint = 0;
};

/// One strand for a part without an axis, and up to six for a sheet, in rising bearing. None if the part is too short.
[[nodiscard]] std::vector<Strand> strandsOf(const Hide& hide, const Hanging& part);

/// For each vertex of the part, its weights on the strands' joints. They sum to less than 1 at the root and wherever
/// the part joins other surface, so that nothing tears.
[[nodiscard]] std::vector<std::vector<Influence>> strandWeights(const Hide& hide, const Hanging& part,
                                                                std::span<const Strand> strands);

} // namespace marrow::detail
