#include "core/rigging/separate/lid.h"

#include "core/rigging/separate/sheet.h"

namespace marrow::separation {
namespace {

/// Fills the sliver between a stretch of the rim and its chord.
void halve(int from, int to, std::vector<Triangle>& triangles) {
    if (to - from < 2) return;
    const int middle = (from + to) / 2;
    triangles.push_back({from, middle, to});
    halve(from, middle, triangles);
    halve(middle, to, triangles);
}

/// The triangles over the rim alone that have the least area and the shortest edges. Finding them takes cubic time,
/// so only some of a long rim's points take part.
std::vector<Triangle> spanning(std::span<const Vec3> rim) {
    const int count = std::min(countOf(rim), 150);
    const auto pick = [&](int index) { return index * (countOf(rim) - 1) / (count - 1); };
    Eigen::MatrixXf costs = Eigen::MatrixXf::Zero(count, count);
    Eigen::MatrixXi apexes(count, count);
    for (int span = 2; span < count; ++span)
        for (int from = 0, to = span; to < count; ++from, ++to) {
            const Vec3 chord = rim[pick(to)] - rim[pick(from)];
            float least = std::numeric_limits<float>::infinity();
            apexes(from, to) = from + 1;
            for (int apex = from + 1; apex < to; ++apex) {
                const float cost =
                    costs(from, apex) + costs(apex, to) + chord.cross(rim[pick(apex)] - rim[pick(from)]).norm();
                if (cost < least) least = cost, apexes(from, to) = apex;
            }
            costs(from, to) = least + 0.1f * chord.squaredNorm();
        }
    std::vector<Triangle> triangles;
    for (std::vector<std::pair<int, int>> open{{0, count - 1}}; !open.empty();) {
        const auto [from, to] = open.back();
        open.pop_back();
        if (to - from < 2) {
            halve(pick(from), pick(to), triangles);
            continue;
        }
        triangles.push_back({pick(from), pick(apexes(from, to)), pick(to)});
        open.insert(open.end(), {{from, apexes(from, to)}, {apexes(from, to), to}});
    }
    return triangles;
}

} // namespace

TriangleMesh lidAcross(std::span<const Vec3> rim, float edge) {
    Sheet sheet({{rim.begin(), rim.end()}, spanning(rim)});
    sheet.evenOut();
    for (int round = 0; round < 7 && sheet.splitEdgesOver(1.5f * edge); ++round) {
        sheet.evenOut();
        sheet.relaxFrom(countOf(rim));
    }
    sheet.evenOut();
    return sheet.mesh();
}

} // namespace marrow::separation
