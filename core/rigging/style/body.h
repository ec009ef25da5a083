#pragma once

#include "core/geometry/shape.h"
#include "core/model/style.h"

namespace marrow {

/// Samples `shape` and skins the samples to `guide`, which needs a joint that carries weight.
[[nodiscard]] StyleBody sampleBody(const Shape& shape, const Skeleton& guide);

/// The parts of any other `points`, from the samples near each.
[[nodiscard]] Weights partsAt(const StyleBody& body, std::span<const Vec3> points);

/// Masses that sum to 1 and give every bone the same share of it (Algorithm 1 of Lefèvre et al.).
[[nodiscard]] std::vector<float> equalBoneMasses(const Weights& parts, int jointCount);

} // namespace marrow
