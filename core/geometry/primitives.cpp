#include "core/geometry/primitives.h"

#include "core/geometry/weld.h"

namespace marrow {
namespace {

void addQuad(TriangleMesh& mesh, int a, int b, int c, int d) {
    mesh.triangles.push_back({a, b, c});
    mesh.triangles.push_back({a, c, d});
}

/// Where the field crosses zero in a unit cell, as the mean of the crossings on its edges. False if it does not.
bool crossing(const std::array<float, 8>& corners, Vec3& mean) {
    mean.setZero();
    int count = 0;
    for (int corner = 0; corner < 8; ++corner)
        for (int axis = 0; axis < 3; ++axis) {
            const float from = corners[corner], to = corners[corner | 1 << axis];
            if ((from < 0) == (to < 0)) continue;
            mean +=
                Vec3i(corner & 1, corner >> 1 & 1, corner >> 2).cast<float>() + from / (from - to) * Vec3::Unit(axis);
            ++count;
        }
    mean /= std::max(count, 1);
    return count > 0;
}

} // namespace

TriangleMesh boxMesh(const Box& box, int cuts) {
    TriangleMesh sides;
    for (int side = 0; side < 6; ++side) {
        const int axis = side / 2, far = side % 2, first = countOf(sides.positions);
        for (int v = 0; v <= cuts; ++v)
            for (int u = 0; u <= cuts; ++u) {
                Vec3i step;
                step[axis] = far * cuts, step[(axis + 2 - far) % 3] = u, step[(axis + 1 + far) % 3] = v;
                sides.positions.emplace_back(box.min() + box.sizes().cwiseProduct(step.cast<float>() / cuts));
                const int here = first + v * (cuts + 1) + u;
                if (u < cuts && v < cuts) addQuad(sides, here, here + 1, here + cuts + 2, here + cuts + 1);
            }
    }
    return weld(sides).mesh;
}

TriangleMesh capsuleMesh(const Vec3& a, const Vec3& b, float radiusA, float radiusB, int sides, int rings) {
    const Mat3 axes = frameAlong(b - a, Vec3::UnitZ()).toRotationMatrix();
    TriangleMesh mesh;
    const auto addRing = [&](const Vec3& centre, float radius, float latitude) {
        for (int side = 0; side < sides; ++side) {
            const float angle = 2 * pi * side / sides, across = std::cos(latitude);
            const Vec3 out(across * std::sin(angle), std::sin(latitude), across * std::cos(angle));
            mesh.positions.emplace_back(centre + radius * (axes * out));
        }
    };
    const int cap = std::max(2, sides / 4), steps = a == b ? 0 : rings;
    for (int ring = cap - 1; ring >= 0; --ring) addRing(a, radiusA, -pi / 2 * ring / cap);
    for (int step = 1; step <= steps; ++step) {
        const float share = static_cast<float>(step) / steps;
        addRing(a + share * (b - a), std::lerp(radiusA, radiusB, share), 0);
    }
    for (int ring = 1; ring < cap; ++ring) addRing(b, radiusB, pi / 2 * ring / cap);
    const int poles = countOf(mesh.positions), last = poles - sides;
    mesh.positions.emplace_back(a - radiusA * axes.col(1));
    mesh.positions.emplace_back(b + radiusB * axes.col(1));
    for (int side = 0; side < sides; ++side) {
        const int next = (side + 1) % sides;
        for (int ring = 0; ring < last; ring += sides)
            addQuad(mesh, ring + side, ring + next, ring + sides + next, ring + sides + side);
        mesh.triangles.push_back({poles, next, side});
        mesh.triangles.push_back({poles + 1, last + side, last + next});
    }
    return mesh;
}

TriangleMesh isosurface(const std::function<float(const Vec3&)>& field, const Box& box, float cell) {
    const Vec3i size = (box.sizes() / cell).cast<int>() + Vec3i::Constant(2);
    const Vec3i stride(1, size.x(), size.x() * size.y());
    const auto nodeOf = [&](int index) {
        return Vec3i(index % size.x(), index / size.x() % size.y(), index / stride.z());
    };
    std::vector<float> values(size.prod());
    for (int index = 0; index < countOf(values); ++index)
        values[index] = field(box.min() + cell * nodeOf(index).cast<float>());

    TriangleMesh mesh;
    std::vector<int> vertexOf(values.size(), -1);
    for (int index = 0; index < countOf(values); ++index) {
        const Vec3i node = nodeOf(index);
        if ((node.array() + 1 == size.array()).any()) continue;
        std::array<float, 8> corners{};
        for (int corner = 0; corner < 8; ++corner)
            corners[corner] = values[index + stride.dot(Vec3i(corner & 1, corner >> 1 & 1, corner >> 2))];
        Vec3 within;
        if (std::ranges::all_of(corners, [&](float value) { return (value < 0) == (corners[0] < 0); }) ||
            !crossing(corners, within))
            continue;
        vertexOf[index] = countOf(mesh.positions);
        mesh.positions.emplace_back(box.min() + cell * (node.cast<float>() + within));
        for (int axis = 0; axis < 3; ++axis) { // One quad joins the four cells around each edge that is crossed.
            const bool inside = corners[0] < 0;
            const int u = (axis + (inside ? 1 : 2)) % 3, v = 3 - axis - u;
            if (inside == (corners[1 << axis] < 0) || node[u] == 0 || node[v] == 0) continue;
            addQuad(mesh, vertexOf[index], vertexOf[index - stride[u]], vertexOf[index - stride[u] - stride[v]],
                    vertexOf[index - stride[v]]);
        }
    }
    return mesh;
}

} // namespace marrow
