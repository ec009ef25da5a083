#include "core/geometry/poisson/poisson.h"

#include <open3d/geometry/PointCloud.h>
#include <open3d/geometry/TriangleMesh.h>
#include <open3d/utility/Random.h>

namespace {

using open3d::geometry::PointCloud;

/// Takes out the best plane if it holds many points and all but a few of the rest stand tall on one side of it.
bool dropFloor(PointCloud& cloud) {
    constexpr double thickness = 0.012;
    open3d::utility::random::Seed(1);
    const auto [plane, onPlane] = cloud.SegmentPlane(thickness, 3, 500, 1.0);
    size_t above = 0, below = 0;
    double tallest = 0;
    for (const Eigen::Vector3d& point : cloud.points_) {
        const double height = plane.dot(point.homogeneous());
        above += height > 2 * thickness, below += height < -2 * thickness;
        tallest = std::max(tallest, std::abs(height));
    }
    const size_t count = cloud.points_.size();
    if (onPlane.size() < count / 14 || std::min(above, below) > count / 100 || tallest < 0.5) return false;
    cloud = *cloud.SelectByIndex(onPlane, true);
    return true;
}

} // namespace

bool marrowReconstruct(const std::vector<marrow::Vec3>& points, const std::vector<marrow::Vec3>& normals,
                       marrow::Reconstruction& result) try {
    PointCloud cloud;
    for (const marrow::Vec3& point : points) cloud.points_.emplace_back(point.cast<double>());
    for (const marrow::Vec3& normal : normals) cloud.normals_.emplace_back(normal.cast<double>());
    cloud = *cloud.VoxelDownSample(1.0 / 256);
    result.floorDropped = dropFloor(cloud);
    cloud = *std::get<0>(cloud.RemoveStatisticalOutliers(16, 3));
    if (normals.empty()) {
        cloud.EstimateNormals(open3d::geometry::KDTreeSearchParamKNN(20));
        cloud.OrientNormalsConsistentTangentPlane(10);
        const Eigen::Vector3d centre = cloud.GetCenter();
        double outward = 0;
        for (size_t point = 0; point < cloud.points_.size(); ++point)
            outward += cloud.normals_[point].dot(cloud.points_[point] - centre);
        for (Eigen::Vector3d& normal : cloud.normals_) normal *= outward < 0 ? -1 : 1;
    }
    cloud.NormalizeNormals();
    const auto mesh =
        std::get<0>(open3d::geometry::TriangleMesh::CreateFromPointCloudPoisson(cloud, 8, 0, 1.1f, false, 1));
    for (const Eigen::Vector3d& point : cloud.points_) result.accepted.emplace_back(point.cast<float>());
    for (const Eigen::Vector3d& vertex : mesh->vertices_) result.mesh.positions.emplace_back(vertex.cast<float>());
    for (const Eigen::Vector3i& face : mesh->triangles_) result.mesh.triangles.push_back({face[0], face[1], face[2]});
    return !result.mesh.triangles.empty();
} catch (
    const std::runtime_error&) { // Open3D and Qhull both say so of points that are too few, or on one line or plane.
    return false;
}
