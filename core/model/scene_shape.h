#pragma once

#include "core/geometry/shape.h"
#include "core/model/scene.h"

namespace marrow {

/// The Shape of a Scene, whose `vertexOf` has the scene's vertex numbers.
[[nodiscard]] Result<Shape> buildShape(const Scene& scene, const ShapeOptions& options = {},
                                       const Progress& progress = {});

[[nodiscard]] inline bool isPointCloud(const Scene& scene) {
    return triangleCount(scene) == 0 && vertexCount(scene) > 0;
}

/// A mesh through the points of a cloud, as `surfaceThrough` builds it, with their colours.
[[nodiscard]] Result<Scene> surfaceOfCloud(const Scene& cloud, const Progress& progress = {});

} // namespace marrow
