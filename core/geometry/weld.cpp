#include "core/geometry/weld.h"

#include "core/geometry/clusters.h"

#include <bit>
#include <meshoptimizer.h>

namespace marrow {
namespace {

/// Numbers filed under grid cells, by open addressing. A cell may hold several.
class CellTable {
public:
    explicit CellTable(size_t capacity) : slots_(std::bit_ceil(2 * capacity + 2), -1) {}

    template <class Accept>
    [[nodiscard]] int find(const Vec3i& cell, const Accept& accept) const {
        for (size_t slot = first(cell); slots_[slot] >= 0; slot = next(slot))
            if (accept(slots_[slot])) return slots_[slot];
        return -1;
    }

    void insert(const Vec3i& cell, int number) {
        size_t slot = first(cell);
        while (slots_[slot] >= 0) slot = next(slot);
        slots_[slot] = number;
    }

private:
    [[nodiscard]] size_t first(const Vec3i& cell) const {
        const std::uint64_t mixed =
            cell.x() * 0x9e3779b97f4a7c15U + cell.y() * 0xc2b2ae3d27d4eb4fU + cell.z() * 0x165667b19e3779f9U;
        return (mixed >> 32) & (slots_.size() - 1);
    }
    [[nodiscard]] size_t next(size_t slot) const { return (slot + 1) & (slots_.size() - 1); }

    std::vector<int> slots_;
};

std::vector<Triangle> renumbered(const std::vector<Triangle>& triangles, const std::vector<int>& vertexOf) {
    std::vector<Triangle> kept;
    for (const Triangle& triangle : triangles) {
        const int a = vertexOf[triangle[0]], b = vertexOf[triangle[1]], c = vertexOf[triangle[2]];
        if (a != b && b != c && c != a) kept.push_back({a, b, c});
    }
    return kept;
}

/// The sets of vertices that share a cell, whether or not anything connects them.
Pieces cellsOf(const TriangleMesh& mesh, float side) {
    const Vec3 corner = boundsOf(mesh.positions).min();
    CellTable table(mesh.positions.size());
    std::vector<Vec3i> cells;
    Pieces clusters;
    for (const Vec3& position : mesh.positions) {
        const Vec3i cell = ((position - corner) / side).cast<int>();
        int cluster = table.find(cell, [&](int other) { return cells[other] == cell; });
        if (cluster < 0) {
            table.insert(cell, cluster = clusters.count++);
            cells.push_back(cell);
        }
        clusters.ofVertex.push_back(cluster);
    }
    return clusters;
}

/// Vertex clustering (Rossignac and Borrel 1993): one pass, whatever the topology.
TriangleMesh clustered(const TriangleMesh& mesh, int triangles, Pieces (&gather)(const TriangleMesh&, float)) {
    double area = 0;
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle) area += mesh.areaNormal(triangle).norm() / 2;
    const float least = 1e-6f * boundsOf(mesh.positions).sizes().maxCoeff();
    const Pieces clusters = gather(mesh, std::max(static_cast<float>(std::sqrt(3 * area / triangles)), least));
    TriangleMesh coarse{std::vector<Vec3>(clusters.count, Vec3::Zero()), renumbered(mesh.triangles, clusters.ofVertex)};
    std::vector<int> members(clusters.count);
    for (size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const int cluster = clusters.ofVertex[vertex];
        coarse.positions[cluster] += (mesh.positions[vertex] - coarse.positions[cluster]) / ++members[cluster];
    }
    return withoutLooseVertices(coarse);
}

TriangleMesh collapsed(TriangleMesh mesh, int triangles) {
    if (countOf(mesh.triangles) <= triangles) return mesh;
    auto* indices = reinterpret_cast<unsigned*>(mesh.triangles.data());
    const size_t kept =
        meshopt_simplify(indices, indices, 3 * mesh.triangles.size(), mesh.positions[0].data(), mesh.positions.size(),
                         sizeof(Vec3), 3 * static_cast<size_t>(triangles), 0.03f, 0, nullptr);
    mesh.triangles.resize(kept / 3);
    return withoutLooseVertices(mesh);
}

} // namespace

Welded weld(const TriangleMesh& mesh) {
    const Box box = boundsOf(mesh.positions);
    const float tolerance = std::max(1e-6f * box.sizes().maxCoeff(), 1e-30f);
    const float side = 32 * tolerance; // So wide that few vertices are near enough to a wall to look next door.
    CellTable table(mesh.positions.size());
    Welded welded;
    welded.vertexOf.reserve(mesh.positions.size());
    for (const Vec3& position : mesh.positions) {
        const Eigen::Array3f local = (position - box.min()).array() / side + 0.37f;
        const Vec3i low = (local - tolerance / side).cast<int>(), high = (local + tolerance / side).cast<int>();
        const auto coincides = [&](int other) {
            return (welded.mesh.positions[other] - position).cwiseAbs().maxCoeff() <= tolerance;
        };
        int twin = -1;
        for (int z = low.z(); z <= high.z(); ++z)
            for (int y = low.y(); y <= high.y(); ++y)
                for (int x = low.x(); x <= high.x() && twin < 0; ++x) twin = table.find({x, y, z}, coincides);
        if (twin < 0) {
            table.insert(local.cast<int>(), twin = countOf(welded.mesh.positions));
            welded.mesh.positions.push_back(position);
        }
        welded.vertexOf.push_back(twin);
    }
    welded.mesh.triangles = renumbered(mesh.triangles, welded.vertexOf);
    return welded;
}

TriangleMesh simplified(const TriangleMesh& mesh, int triangles) {
    const int affordable = std::max(2 * triangles, 100'000); // Edge collapse is better, and twenty times slower.
    TriangleMesh light = collapsed(
        countOf(mesh.triangles) > 3 * affordable / 2 ? clustered(mesh, affordable, clustersOf) : mesh, triangles);
    // Edge collapse stalls on a heap of small pieces.
    return countOf(light.triangles) > affordable ? clustered(light, triangles, cellsOf) : light;
}

} // namespace marrow
