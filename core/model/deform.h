#pragma once

#include "core/model/weights.h"

namespace marrow {

enum class Skinning { Linear, DualQuaternion };

/// `points` moved by `transforms` (from `skinningTransforms`): the reference that shaders and exports are held to.
[[nodiscard]] std::vector<Vec3> deformed(std::span<const Vec3> points, const Weights& weights,
                                         std::span<const Affine> transforms, Skinning skinning = Skinning::Linear);

} // namespace marrow
