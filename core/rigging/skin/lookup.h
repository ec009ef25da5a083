#pragma once

#include "core/geometry/triangle_mesh.h"
#include "core/model/weights.h"

namespace marrow {

/// Weights at any points in or near a bound mesh, such as joints or a clicked spot. `weights` has a row for each
/// vertex of `mesh`. A point takes a mean of the surface that it can see, the nearer the stronger, so it agrees with
/// the surface there and does not feel a limb that merely passes by.
[[nodiscard]] Weights weightsAt(std::span<const Vec3> points, const TriangleMesh& mesh, const Weights& weights);

} // namespace marrow
