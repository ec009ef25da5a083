#pragma once

#include "core/model/image.h"
#include "core/model/skeleton.h"

namespace marrow {

/// A square picture of a mesh and the bones in it, on a clear ground, seen level from `yaw` radians left of its
/// front. It needs no OpenGL.
[[nodiscard]] Pixels portrait(const TriangleMesh& mesh, const Skeleton& skeleton, int side, float yaw = 0);

} // namespace marrow
