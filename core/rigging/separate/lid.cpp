#include "core/rigging/separate/lid.h"

#include <OpenMesh/Core/Mesh/TriMesh_ArrayKernelT.hh>

namespace marrow::separation {
namespace {

using Sheet = OpenMesh::TriMesh_ArrayKernelT<>;

/// Fills the sliver between a stretch of the rim and its chord.
void halve(int from, int to, std::vector<Triangle>& triangles) {
    if (to - from < 2) return;
    const int middle = (from + to) / 2;
    triangles.push_back({from, middle, to});
    halve(from, middle, triangles);
    halve(middle, to, triangles);
}

/// The triangles over the rim alone that have the least area and the shortest edges. Finding them takes cubic time,
/// so only some of a long rim's points take part. Each triangle comes after one that it shares an edge with.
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

/// Flips edges until the angles that face each add up to no more than a half turn.
void evenOut(Sheet& sheet) {
    const auto cosineFacing = [&](OpenMesh::SmartHalfedgeHandle half) {
        const Sheet::Point apex = sheet.point(half.next().to());
        const Sheet::Point a = sheet.point(half.from()) - apex, b = sheet.point(half.to()) - apex;
        return a.dot(b) / (a.norm() * b.norm() + std::numeric_limits<float>::min());
    };
    for (int pass = 0, flips = 1; pass < 12 && flips > 0; ++pass) {
        flips = 0;
        for (const auto edge : sheet.edges())
            if (!edge.is_boundary() && cosineFacing(edge.h0()) + cosineFacing(edge.h1()) < -1e-3f &&
                sheet.is_flip_ok(edge))
                sheet.flip(edge), ++flips;
    }
}

bool splitLongEdges(Sheet& sheet, float longest) {
    const size_t before = sheet.n_vertices();
    for (int index = 0, count = static_cast<int>(sheet.n_edges()); index < count; ++index) {
        const Sheet::EdgeHandle edge(index);
        if (!sheet.is_boundary(edge) && sheet.calc_edge_length(edge) > longest)
            sheet.split(edge, sheet.calc_edge_midpoint(edge));
    }
    return sheet.n_vertices() > before;
}

/// Moves each inner vertex to the middle of its faces. By area, so that a finely divided rim does not draw it in.
void relax(Sheet& sheet, int rimCount) {
    for (int pass = 0; pass < 4; ++pass)
        for (int index = rimCount; index < static_cast<int>(sheet.n_vertices()); ++index) {
            const Sheet::VertexHandle vertex(index);
            Sheet::Point sum(0, 0, 0);
            float total = 0;
            for (const auto half : sheet.voh_range(vertex)) {
                const float area = sheet.calc_sector_area(half);
                sum += (sheet.point(half.to()) + sheet.point(half.next().to())) * (area / 2);
                total += area;
            }
            if (total > 0) sheet.set_point(vertex, sum / total);
        }
}

} // namespace

TriangleMesh lidAcross(std::span<const Vec3> rim, float edge) {
    Sheet sheet;
    for (const Vec3& point : rim) {
        const Vec3 local = (point - rim[0]) / edge;
        sheet.add_vertex({local.x(), local.y(), local.z()});
    }
    for (const auto& [a, b, c] : spanning(rim))
        sheet.add_face(sheet.vertex_handle(a), sheet.vertex_handle(b), sheet.vertex_handle(c));
    evenOut(sheet);
    for (int round = 0; round < 7 && splitLongEdges(sheet, 1.5f); ++round) {
        evenOut(sheet);
        relax(sheet, countOf(rim));
    }
    evenOut(sheet);

    TriangleMesh lid{{rim.begin(), rim.end()}};
    for (int index = countOf(rim); index < static_cast<int>(sheet.n_vertices()); ++index)
        lid.positions.emplace_back(rim[0] + edge * Vec3(sheet.point(sheet.vertex_handle(index)).data()));
    for (const auto face : sheet.faces()) {
        const auto half = face.halfedge();
        lid.triangles.push_back({half.from().idx(), half.to().idx(), half.next().to().idx()});
    }
    return lid;
}

} // namespace marrow::separation
