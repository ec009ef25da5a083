#pragma once

#include "core/base/math.h"

#include <vector>

namespace marrow {

/// Points within the unit cube.
struct PointCloud {
    std::vector<Vec3> points;
    std::vector<Vec3> normals; ///< Of unit length and pointing out, or none.
};

/// One mean point for each cube of side `cell` that holds any.
[[nodiscard]] PointCloud thinned(const PointCloud& cloud, float cell);

/// Takes out the fullest plane if it holds many points and all but a few of the rest stand tall on one side of it.
bool dropFloor(PointCloud& cloud);

/// Takes out the points that are much farther from their neighbours than is usual.
void dropOutliers(PointCloud& cloud);

/// Normals of planes fitted to each point's neighbours, turned to agree across the surface (Hoppe et al. 1992).
[[nodiscard]] std::vector<Vec3> estimatedNormals(const std::vector<Vec3>& points);

/// The area of surface that each point stands for.
[[nodiscard]] std::vector<float> pointAreas(const std::vector<Vec3>& points);

} // namespace marrow
