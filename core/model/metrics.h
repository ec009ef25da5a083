#pragma once

#include "core/model/skeleton.h"

#include <optional>

namespace marrow {

/// Symmetric Chamfer distances, in the skeletons' own units.
struct SkeletonDistances {
    float jointToJoint = 0;
    float jointToBone = 0;
    float boneToBone = 0;
};

/// Over the joints that carry weight, and the bones from each to its nearest ancestor that does. Both need such a
/// joint.
[[nodiscard]] SkeletonDistances chamferDistances(const Skeleton& a, const Skeleton& b);

/// The mean distance between the upperarm, lowerarm, hand, thigh, calf and foot roles that both have, if any.
[[nodiscard]] std::optional<float> limbError(const Skeleton& a, const Skeleton& b);

} // namespace marrow
