#pragma once

#include "core/geometry/point_cloud.h"
#include "core/geometry/triangle_mesh.h"

namespace marrow {

/// Poisson reconstruction (Kazhdan et al. 2006) of a cloud with normals, on a grid as fine as its points bear. The
/// surface is closed, or cut off a little outside the cloud's box, so it also spans what the points do not cover.
[[nodiscard]] TriangleMesh poissonSurface(const PointCloud& cloud);

} // namespace marrow
