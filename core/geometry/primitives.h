#pragma once

#include "core/geometry/triangle_mesh.h"

#include <functional>

namespace marrow {

/// A closed box, each side cut into `cuts` by `cuts` squares.
[[nodiscard]] TriangleMesh boxMesh(const Box& box, int cuts = 1);

/// A closed, round-ended tube from `a` to `b`, with `sides` around it and `rings` steps along it. A ball if a == b.
[[nodiscard]] TriangleMesh capsuleMesh(const Vec3& a, const Vec3& b, float radiusA, float radiusB, int sides = 12,
                                       int rings = 8);

/// The surface where `field` (negative inside) is zero within `box`, by surface nets on cells of side `cell`.
[[nodiscard]] TriangleMesh isosurface(const std::function<float(const Vec3&)>& field, const Box& box, float cell);

} // namespace marrow
