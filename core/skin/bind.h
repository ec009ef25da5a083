#pragma once

#include "core/skeleton/skeleton.h"
#include "core/skin/weights.h"
#include "core/volume/shape.h"

namespace marrow {

struct SkinOptions {
    int maxInfluences = 4; ///< Joints kept per vertex; at least 1.
};

/// Weights for every vertex of `scene`, whose Shape is `shape`. Only joints that carry weight get any.
/// Fails with Unsuitable when the skeleton lies outside the mesh or is at another scale.
[[nodiscard]] Result<Weights> bindSkin(const Scene& scene, const Shape& shape, const Skeleton& skeleton,
                                       const SkinOptions& options = {}, const Progress& progress = {});

} // namespace marrow
