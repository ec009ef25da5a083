#include "core/rigging/parts/flesh.h"

#include <set>

namespace marrow {
namespace {

bool shapesTheBody(const Part& part) {
    return part.kind == PartKind::Flesh || part.role == "plate" || part.role == "skirt";
}

/// Closes each connected run of `rim` edges with a fan about its middle.
void closeHoles(TriangleMesh& mesh, const std::vector<std::pair<int, int>>& rim) {
    TriangleMesh links{mesh.positions};
    for (const auto& [from, to] : rim) links.triangles.push_back({from, to, to});
    const Pieces loops = connectedPieces(links);
    std::vector<Vec4> sums(loops.count, Vec4::Zero());
    for (const auto& [from, to] : rim) sums[loops.ofVertex[from]] += Vec4(mesh.positions[from].homogeneous());
    const int first = countOf(mesh.positions);
    for (const Vec4& sum : sums) mesh.positions.emplace_back(sum.head<3>() / std::max(sum.w(), 1.0f));
    for (const auto& [from, to] : rim) mesh.triangles.push_back({to, from, first + loops.ofVertex[from]});
}

} // namespace

std::optional<TriangleMesh> fleshAlone(const Rig& rig, const Shape& shape, const Survey& survey) {
    const Parts& parts = *rig.parts;
    if (std::ranges::all_of(parts.list, shapesTheBody)) return std::nullopt;
    const TriangleMesh& surface = shape.surface;
    const std::vector<int> partOf = partsOnSurface(parts, *rig.scene, shape);
    const Vec3 skull = (survey.at("head") + survey.at("head_end")) / 2;
    const float reach = 1.05f * (survey.at("head_end") - survey.at("head")).norm();
    const auto isBody = [&](int vertex) { return shapesTheBody(parts.list[partOf[vertex]]); };
    const auto stays = [&](int vertex) {
        return isBody(vertex) ||
               (parts.list[partOf[vertex]].joint == "head" && (surface.positions[vertex] - skull).norm() < reach);
    };

    TriangleMesh flesh{surface.positions};
    std::set<std::pair<int, int>> lostEdges;
    for (const Triangle& triangle : surface.triangles) {
        if (std::ranges::all_of(triangle, stays)) {
            flesh.triangles.push_back(triangle);
            continue;
        }
        for (int corner = 0; corner < 3; ++corner)
            if (const int from = triangle[corner], to = triangle[(corner + 1) % 3]; isBody(from) && isBody(to))
                lostEdges.emplace(to, from);
    }
    const auto lost = std::ranges::count_if(shape.samples.triangles, [&](int triangle) {
        return !std::ranges::all_of(surface.triangles[triangle], stays);
    });
    const float share = static_cast<float>(lost) / countOf(shape.samples.triangles);
    const float shrinkage = (shape.bounds.sizes() - boundsOf(withoutLooseVertices(flesh).positions).sizes()).maxCoeff();
    if ((share < 0.04f && shrinkage < 0.015f * shape.longestSide()) || share > 0.95f) return std::nullopt;
    closeHoles(flesh, {lostEdges.begin(), lostEdges.end()});
    return withoutLooseVertices(flesh);
}

} // namespace marrow
