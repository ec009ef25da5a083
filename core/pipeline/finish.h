#pragma once

#include "core/model/scene.h"

namespace marrow {

/// Whether a mesh has faces but no normals or no material, as scans do. Engines show it faceted, black or as metal.
[[nodiscard]] bool hasBareMeshes(const Scene& scene);

/// With smooth normals and a matt material for each such mesh. The material shows vertex colours as they are.
[[nodiscard]] Scene withBareMeshesFinished(Scene scene);

} // namespace marrow
