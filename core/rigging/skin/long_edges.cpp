#include "core/rigging/skin/long_edges.h"

#include <map>

namespace marrow {

TriangleMesh withShortEdges(const TriangleMesh& mesh, float longest, int mostTriangles) {
    TriangleMesh result{mesh.positions};
    std::map<std::pair<int, int>, int> middles; // Shared by the triangles on both sides, so the surface stays whole.
    for (std::vector<Triangle> open = mesh.triangles; !open.empty();) {
        if (countOf(result.triangles) > std::max(mostTriangles, countOf(mesh.triangles)))
            return withShortEdges(mesh, 1.5f * longest, mostTriangles);
        Triangle corners = open.back();
        open.pop_back();
        const auto length = [&](int edge) {
            return (result.positions[corners[edge]] - result.positions[corners[(edge + 1) % 3]]).norm();
        };
        const int edge = std::max({0, 1, 2}, [&](int a, int b) { return length(a) < length(b); });
        if (length(edge) <= longest) {
            result.triangles.push_back(corners);
            continue;
        }
        std::rotate(corners.begin(), corners.begin() + edge, corners.end());
        const auto [a, b, c] = corners;
        const auto [middle, added] = middles.try_emplace({std::min(a, b), std::max(a, b)}, countOf(result.positions));
        if (added) result.positions.push_back(Vec3(0.5f * (result.positions[a] + result.positions[b])));
        open.push_back({a, middle->second, c});
        open.push_back({middle->second, b, c});
    }
    return result;
}

} // namespace marrow
