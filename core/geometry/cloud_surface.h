#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/geometry/triangle_mesh.h"

namespace marrow {

/// A mesh through the points of a cloud, whose `normals` may be empty. Small gaps are closed; a side that was never
/// scanned stays open. Fails with Unsuitable when the points span no surface.
[[nodiscard]] Result<TriangleMesh> surfaceThrough(std::vector<Vec3> points, const std::vector<Vec3>& normals,
                                                  const Progress& progress = {});

} // namespace marrow
