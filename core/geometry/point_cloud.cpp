#include "core/geometry/point_cloud.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/geometry/point_index.h"

#include <numeric>
#include <queue>
#include <unordered_map>

namespace marrow {
namespace {

/// Each point's nearest points, itself first.
std::vector<std::vector<int>> neighbourhoods(const std::vector<Vec3>& points, int count) {
    const PointIndex index(points);
    std::vector<std::vector<int>> near(points.size());
    parallelFor(countOf(points), 256, [&](int point) { near[point] = index.nearest(points[point], count); });
    return near;
}

void keepPoints(PointCloud& cloud, const std::function<bool(int point)>& keeps) {
    PointCloud kept;
    for (int point = 0; point < countOf(cloud.points); ++point) {
        if (!keeps(point)) continue;
        kept.points.push_back(cloud.points[point]);
        if (!cloud.normals.empty()) kept.normals.push_back(cloud.normals[point]);
    }
    cloud = std::move(kept);
}

struct FittedPlane {
    Vec3 centre{0, 0, 0}, normal{0, 1, 0};

    [[nodiscard]] float height(const Vec3& point) const { return normal.dot(point - centre); }
};

FittedPlane planeThrough(const std::vector<Vec3>& points, const std::vector<int>& chosen) {
    FittedPlane plane;
    for (const int point : chosen) plane.centre += points[point] / static_cast<float>(chosen.size());
    Mat3 spread = Mat3::Zero();
    for (const int point : chosen)
        spread += (points[point] - plane.centre) * (points[point] - plane.centre).transpose();
    plane.normal = principalAxes(spread).col(2);
    return plane;
}

/// Gives the piece of `seed` one sense, crossing first where the surface is flattest, and returns its points.
std::vector<int> agreeFrom(int seed, const std::vector<Vec3>& points, const std::vector<std::vector<int>>& links,
                           std::vector<Vec3>& normals, std::vector<bool>& reached) {
    std::vector<int> piece;
    std::priority_queue<std::tuple<float, int, int>> open; // How sure a step is, and where it goes from and to.
    for (open.emplace(1, seed, seed); !open.empty();) {
        const auto [sureness, from, to] = open.top();
        open.pop();
        if (reached[to]) continue;
        reached[to] = true;
        piece.push_back(to);
        if (normals[to].dot(normals[from]) < 0) normals[to] *= -1;
        for (const int next : links[to]) {
            if (reached[next]) continue;
            // A step along the normal joins the two sides of something thin, or two things that nearly touch.
            const float across = std::abs(normals[to].dot((points[next] - points[to]).normalized()));
            open.emplace(std::abs(normals[to].dot(normals[next])) * (1 - across), to, next);
        }
    }
    return piece;
}

} // namespace

PointCloud thinned(const PointCloud& cloud, float cell) {
    PointCloud thin;
    std::vector<float> counts;
    std::unordered_map<std::int64_t, int> ofCube;
    for (size_t point = 0; point < cloud.points.size(); ++point) {
        const Eigen::Vector3<std::int64_t> cube = (cloud.points[point] / cell).cast<std::int64_t>();
        const auto [entry, fresh] = ofCube.emplace(cube.x() << 40 | cube.y() << 20 | cube.z(), countOf(counts));
        if (fresh) {
            counts.push_back(0);
            thin.points.emplace_back(0, 0, 0);
            if (!cloud.normals.empty()) thin.normals.emplace_back(0, 0, 0);
        }
        Vec3& mean = thin.points[entry->second];
        mean += (cloud.points[point] - mean) / ++counts[entry->second];
        if (!cloud.normals.empty()) thin.normals[entry->second] += cloud.normals[point];
    }
    for (Vec3& normal : thin.normals) normal.normalize();
    return thin;
}

bool dropFloor(PointCloud& cloud) {
    constexpr float thickness = 0.012f;
    const auto on = [&](const FittedPlane& plane, int stride) {
        std::vector<int> found;
        for (int point = 0; point < countOf(cloud.points); point += stride)
            if (std::abs(plane.height(cloud.points[point])) < thickness) found.push_back(point);
        return found;
    };
    const int count = countOf(cloud.points);
    Random random(1);
    std::vector<int> fullest;
    for (int trial = 0; trial < 4000; ++trial) {
        const std::vector<int> three{random.below(count), random.below(count), random.below(count)};
        if (auto found = on(planeThrough(cloud.points, three), 1 + count / 2000); found.size() > fullest.size())
            fullest = std::move(found);
    }
    const FittedPlane floor = planeThrough(cloud.points, fullest);
    int above = 0, below = 0;
    float tallest = 0;
    for (const Vec3& point : cloud.points) {
        const float height = floor.height(point);
        above += height > 2 * thickness, below += height < -2 * thickness;
        tallest = std::max(tallest, std::abs(height));
    }
    if (countOf(on(floor, 1)) < count / 14 || std::min(above, below) > count / 100 || tallest < 0.5f) return false;
    keepPoints(cloud, [&](int point) { return std::abs(floor.height(cloud.points[point])) >= thickness; });
    return true;
}

void dropOutliers(PointCloud& cloud) {
    Eigen::ArrayXf gaps = Eigen::ArrayXf::Zero(countOf(cloud.points));
    for (int point = 0; const auto& near : neighbourhoods(cloud.points, 16)) {
        for (const int other : near) gaps[point] += (cloud.points[other] - cloud.points[point]).norm();
        ++point;
    }
    // In an even cloud the deviation is next to nothing, and no point is astray.
    const float most = gaps.mean() + std::max(3 * std::sqrt((gaps - gaps.mean()).square().mean()), gaps.mean() / 2);
    keepPoints(cloud, [&](int point) { return gaps[point] <= most; });
}

std::vector<Vec3> estimatedNormals(const std::vector<Vec3>& points) {
    const auto near = neighbourhoods(points, 20);
    std::vector<Vec3> normals(points.size());
    parallelFor(countOf(points), 256, [&](int point) { normals[point] = planeThrough(points, near[point]).normal; });
    std::vector<std::vector<int>> links(points.size());
    for (int point = 0; point < countOf(points); ++point)
        for (int rank = 1; rank < std::min(10, countOf(near[point])); ++rank) {
            links[point].push_back(near[point][rank]);
            links[near[point][rank]].push_back(point);
        }
    std::vector<bool> reached(points.size());
    for (int seed = 0; seed < countOf(points); ++seed) {
        if (reached[seed]) continue;
        const std::vector<int> piece = agreeFrom(seed, points, links, normals, reached);
        const Vec3 centre = planeThrough(points, piece).centre;
        float outward = 0;
        for (const int point : piece) outward += normals[point].dot(points[point] - centre);
        for (const int point : piece) normals[point] *= outward < 0 ? -1 : 1;
    }
    return normals;
}

std::vector<float> pointAreas(const std::vector<Vec3>& points) {
    std::vector<float> areas;
    for (const auto& near : neighbourhoods(points, 12))
        areas.push_back(pi * (points[near.back()] - points[near.front()]).squaredNorm() /
                        static_cast<float>(near.size()));
    return areas;
}

} // namespace marrow
