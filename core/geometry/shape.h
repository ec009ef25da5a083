#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/geometry/ray_caster.h"
#include "core/geometry/sampling.h"
#include "core/geometry/triangle_mesh.h"
#include "core/geometry/volume.h"

namespace marrow {

/// What the algorithms see of a Scene, in the Scene's own space. Its size is bounded whatever the Scene's.
struct Shape {
    /// Welded, without debris, and simplified if the Scene is heavy. It keeps inner layers. Its faces point outward
    /// wherever either side can be seen.
    TriangleMesh surface;
    /// For each Scene vertex, its vertex in `surface`, or -1 (debris; all of them if `surface` was simplified).
    std::vector<int> vertexOf;
    RayCaster rays;         ///< Over `surface`.
    SurfaceSamples samples; ///< Some thousands, spread evenly over what can be seen from outside, in no order.
    Volume volume;          ///< Inside is what cannot be seen from outside, so holes and inner shells do not matter.
    Box bounds;             ///< Of `surface`.

    [[nodiscard]] float height() const { return bounds.sizes().y(); }
    [[nodiscard]] float longestSide() const { return bounds.sizes().maxCoeff(); }
};

struct ShapeOptions {
    int maxTriangles = 120'000;
    int maxCells = 1'200'000; ///< In the volume, which also has at most 256 along any side.
};

/// Works on open, many-part, self-intersecting and inside-out meshes. Warns of the debris that it leaves out.
/// Fails with Unsuitable when the mesh has no face with any area.
[[nodiscard]] Result<Shape> buildShape(TriangleMesh mesh, const ShapeOptions& options = {},
                                       const Progress& progress = {});

/// The Shape of the Scene after a rotation, a uniform scale and a translation. Far quicker than building it again.
[[nodiscard]] Shape transformed(Shape shape, const Affine& by);

} // namespace marrow
