#include "core/geometry/poisson.h"

#include "core/base/parallel.h"
#include "core/geometry/primitives.h"
#include "core/geometry/volume.h"

#include <numeric>

namespace marrow {
namespace {

constexpr float finestCell = 1.0f / 256, mostCells = 6e6f;
constexpr int levels = 5;

/// Calls `visit(index, share)` for the eight cells around a point, which is at least a cell inside the grid.
template <class Visit>
void aroundPoint(const Volume& grid, const Vec3& point, const Visit& visit) {
    const Vec3 place = (point - grid.origin) / grid.cell;
    const Vec3i low = place.cast<int>();
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3i at = low + Vec3i(corner & 1, corner >> 1 & 1, corner >> 2);
        visit(grid.index(at), (1 - (place - at.cast<float>()).array().abs()).prod());
    }
}

/// Calls `visit(index, around)` for every cell, or every other one if `colour` is 0 or 1. `around` is the sum of
/// `values` over its six neighbours, with the cell itself for one beyond the grid.
template <class Visit>
void eachCell(const Vec3i& size, const std::vector<float>& values, int colour, const Visit& visit) {
    const int row = size.x(), sheet = row * size.y();
    parallelFor(size.z(), 4, [&](int z) {
        for (int y = 0; y < size.y(); ++y) {
            const int down = y > 0 ? row : 0, up = y + 1 < size.y() ? row : 0;
            const int back = z > 0 ? sheet : 0, front = z + 1 < size.z() ? sheet : 0;
            for (int x = colour < 0 ? 0 : (y + z + colour) & 1; x < row; x += colour < 0 ? 1 : 2) {
                const int at = z * sheet + y * row + x;
                visit(at, values[at - (x > 0)] + values[at + (x + 1 < row)] + values[at - down] + values[at + up] +
                              values[at - back] + values[at + front]);
            }
        }
    });
}

void blur(const Vec3i& size, std::vector<float>& values, int passes) {
    std::vector<float> next(values.size());
    for (int pass = 0; pass < passes; ++pass) {
        eachCell(size, values, -1, [&](int at, float around) { next[at] = (2 * values[at] + around) / 8; });
        values.swap(next);
    }
}

/// Calls `visit(fine, coarse)` with each cell and the cell of twice its side that holds it.
template <class Visit>
void eachWithParent(const Vec3i& size, const Visit& visit) {
    for (int z = 0, fine = 0; z < size.z(); ++z)
        for (int y = 0; y < size.y(); ++y)
            for (int x = 0; x < size.x(); ++x) visit(fine++, x / 2 + size.x() / 2 * (y / 2 + size.y() / 2 * (z / 2)));
}

/// One multigrid V-cycle towards the `values` whose Laplacian is `wanted`.
void approach(const Vec3i& size, std::vector<float>& values, const std::vector<float>& wanted, int depth) {
    const auto sweep = [&](int times) {
        for (int half = 0; half < 2 * times; ++half)
            eachCell(size, values, half & 1, [&](int at, float around) { values[at] = (around - wanted[at]) / 6; });
    };
    if (depth == 1) return sweep(200);
    sweep(2);
    std::vector<float> lack(values.size()), coarseLack(values.size() / 8), correction(coarseLack.size());
    eachCell(size, values, -1, [&](int at, float around) { lack[at] = wanted[at] - (around - 6 * values[at]); });
    eachWithParent(size, [&](int fine, int coarse) { coarseLack[coarse] += lack[fine] / 2; });
    approach(size / 2, correction, coarseLack, depth - 1);
    eachWithParent(size, [&](int fine, int coarse) { values[fine] += correction[coarse]; });
    sweep(3);
}

Volume emptyField(const Box& box, float cell) {
    constexpr int multiple = 1 << (levels - 1), margin = 6;
    Volume grid{.cell = cell};
    grid.size = ((box.sizes() / cell).cast<int>().array() + 2 * margin + multiple) / multiple * multiple;
    grid.origin = box.center() - cell * (grid.size.array() - 1).cast<float>().matrix() / 2;
    grid.distances.resize(grid.size.prod());
    return grid;
}

/// Shifts the field near each point so that it is zero there, which holds the surface to the points.
void zeroAtPoints(Volume& field, const std::vector<Vec3>& points, const std::vector<float>& areas) {
    std::vector<float> sums(field.distances.size()), shares(sums.size()), atPoints;
    for (const Vec3& point : points) atPoints.push_back(field.distance(point));
    const double usual = std::inner_product(areas.begin(), areas.end(), atPoints.begin(), 0.0) /
                         std::accumulate(areas.begin(), areas.end(), 0.0);
    for (size_t point = 0; point < points.size(); ++point)
        aroundPoint(field, points[point], [&](int at, float share) {
            sums[at] += share * (atPoints[point] - static_cast<float>(usual));
            shares[at] += share;
        });
    blur(field.size, sums, 8);
    blur(field.size, shares, 8);
    for (size_t at = 0; at < sums.size(); ++at)
        field.distances[at] -= static_cast<float>(usual) + sums[at] / (shares[at] + 1e-3f);
}

} // namespace

TriangleMesh poissonSurface(const PointCloud& cloud) {
    const std::vector<float> areas = pointAreas(cloud.points);
    const Box box = boundsOf(cloud.points);
    const float spacing = std::sqrt(std::reduce(areas.begin(), areas.end()) / static_cast<float>(areas.size()));
    Volume field = emptyField(box, std::max({finestCell, 0.7f * spacing, std::cbrt(box.volume() / mostCells)}));

    std::vector<float> divergence(field.distances.size());
    for (size_t point = 0; point < areas.size(); ++point)
        for (int axis = 0; axis < 3; ++axis)
            for (const float side : {-0.5f, 0.5f}) {
                const float flow = -2 * side * cloud.normals[point][axis] * areas[point] / (field.cell * field.cell);
                aroundPoint(field, cloud.points[point] + side * field.cell * Vec3::Unit(axis),
                            [&](int at, float share) { divergence[at] += share * flow; });
            }
    blur(field.size, divergence, 2);
    for (int cycle = 0; cycle < 6; ++cycle) approach(field.size, field.distances, divergence, levels);
    divergence = {};
    zeroAtPoints(field, cloud.points, areas);

    const Box inner(field.centre(Vec3i::Ones()), field.centre(field.size - Vec3i::Constant(3)));
    return isosurface([&](const Vec3& node) { return field.distances[field.index(field.cellAt(node))]; }, inner,
                      field.cell);
}

} // namespace marrow
