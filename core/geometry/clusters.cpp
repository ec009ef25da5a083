#include "core/geometry/clusters.h"

#include <cstdint>
#include <numeric>

namespace marrow {

DisjointSets::DisjointSets(int count) : leaders_(count) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
}

Pieces DisjointSets::numbered() && {
    Pieces sets{std::move(leaders_)};
    // A leader comes before its followers, so it has its number by the time that they ask.
    for (int member = 0; int& entry : sets.ofVertex) entry = entry == member++ ? sets.count++ : sets.ofVertex[entry];
    return sets;
}

Pieces clustersOf(const TriangleMesh& mesh, float side) {
    const Vec3 corner = boundsOf(mesh.positions).min();
    std::vector<std::uint32_t> cells; // They repeat every 1024 along an axis, which is farther than an edge reaches.
    cells.reserve(mesh.positions.size());
    for (const Vec3& position : mesh.positions) {
        const Vec3i cell = ((position - corner) / side).cwiseMin(1e9f).cast<int>();
        cells.push_back((cell.x() & 1023) | (cell.y() & 1023) << 10 | (cell.z() & 1023) << 20);
    }
    DisjointSets clusters(countOf(cells));
    for (const Triangle& corners : mesh.triangles)
        for (int edge = 0; edge < 3; ++edge)
            if (cells[corners[edge]] == cells[corners[(edge + 1) % 3]])
                clusters.join(corners[edge], corners[(edge + 1) % 3]);
    return std::move(clusters).numbered();
}

} // namespace marrow
