#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/mesh/scene.h"

namespace marrow {

[[nodiscard]] inline bool isPointCloud(const Scene& scene) {
    return triangleCount(scene) == 0 && vertexCount(scene) > 0;
}

/// A mesh through the points of a cloud, with their colours, whether or not they have normals. Small gaps are closed;
/// a side that was never scanned stays open. Fails with Unsuitable when the points span no surface.
[[nodiscard]] Result<Scene> surfaceOfCloud(const Scene& cloud, const Progress& progress = {});

} // namespace marrow
