#pragma once

#include "core/model/metrics.h"
#include "core/model/rig.h"

namespace marrow::cli {

/// How two rigs differ, as they stand. A measure is absent where the rigs lack what it needs.
struct Difference {
    int pairedJoints = 0;                     ///< By name, or else by role.
    std::optional<SkeletonDistances> chamfer; ///< In percent of the reference's longest side.
    std::optional<float> limbError;           ///< In percent of its height, as are the next two.
    std::optional<float> meanJointError, maxJointError;
    /// From 0 to 2: the mean, over the reference's welded vertices, of the summed differences between weights. It
    /// needs the same mesh in the same place, in any vertex order.
    std::optional<float> weightL1;
};

[[nodiscard]] Difference differenceOf(const Rig& rig, const Rig& reference);

} // namespace marrow::cli
