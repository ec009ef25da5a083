#pragma once

#include "core/geometry/triangle_mesh.h"

namespace marrow {

/// Points with unit normals that face outward.
struct SurfaceSamples {
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
    std::vector<int> triangles; ///< The triangle that each lies on.
};

/// Up to `count` indices of `points`, each as far as can be from those before it. Any prefix is spread evenly.
[[nodiscard]] std::vector<int> farthestPoints(std::span<const Vec3> points, int count);

} // namespace marrow
