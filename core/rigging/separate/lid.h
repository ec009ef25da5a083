#pragma once

#include "core/geometry/triangle_mesh.h"

namespace marrow::separation {

/// A smooth sheet like a soap film across `rim`, with edges of about `edge` (after Liepa 2003, "Filling Holes in
/// Meshes"). Its first vertices are the rim's, and its faces run the same way round. `rim` has three points or more.
[[nodiscard]] TriangleMesh lidAcross(std::span<const Vec3> rim, float edge);

} // namespace marrow::separation
