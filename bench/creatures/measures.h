#pragma once

#include "core/geometry/shape.h"
#include "core/model/skeleton.h"

namespace marrow {

struct Agreement {
    float precision = 0; ///< The share of our joints that have one of the artist's within the tolerance.
    float recall = 0;    ///< The same the other way round.

    [[nodiscard]] float f1() const {
        return precision + recall > 0 ? 2 * precision * recall / (precision + recall) : 0;
    }
};

/// Over the joints that carry weight.
[[nodiscard]] Agreement agreement(const Skeleton& ours, const Skeleton& artists, float tolerance);

/// The share of the length of all bones, end bones too, that is inside the body or within `margin` of it.
[[nodiscard]] float shareInside(const Skeleton& skeleton, const Shape& shape, float margin);

/// How many joints lack the joint of the mirrored role.
[[nodiscard]] int unmirroredJoints(const Skeleton& skeleton);

[[nodiscard]] int weightedJoints(const Skeleton& skeleton);

struct Verdict {
    float confidence;
    bool near;
};
/// Adds, for each of our weighted joints, whether it is within `tolerance` of one of the artist's bones.
void tallyConfidence(const Skeleton& ours, const Skeleton& artists, float tolerance, std::vector<Verdict>& verdicts);

} // namespace marrow
