#pragma once

#include "core/geometry/triangle_mesh.h"

namespace marrow {

struct Reconstruction {
    TriangleMesh mesh;          ///< Closed, or cut off at the cloud's box: it also spans what the points do not cover.
    std::vector<Vec3> accepted; ///< The thinned points that it was fitted to.
    bool floorDropped = false;
};

} // namespace marrow

/// Screened Poisson reconstruction (Kazhdan and Hoppe 2013), by Open3D, of points within the unit cube. Outliers and a
/// floor are left out. `normals` may be empty. Returns false if the points span no surface.
extern "C" __attribute__((visibility("default"))) bool marrowReconstruct(const std::vector<marrow::Vec3>& points,
                                                                         const std::vector<marrow::Vec3>& normals,
                                                                         marrow::Reconstruction& result);
