#include "core/edit/paint_surface.h"

#include "core/base/parallel.h"
#include "core/geometry/weld.h"

#include <numeric>
#include <queue>
#include <unordered_set>

namespace marrow {
namespace {

/// A path along edges zigzags, so it may be this much longer than the way over the surface.
constexpr float zigzag = 1.3f;

/// Möller and Trumbore 1997, for either side. It gives the distance and two barycentric coordinates.
std::optional<Vec3> crossing(const Ray& ray, const Vec3& a, const Vec3& b, const Vec3& c) {
    const Vec3 first = b - a, second = c - a, from = ray.origin - a;
    const Vec3 normalToSecond = ray.direction.cross(second);
    const float scale = 1 / first.dot(normalToSecond), u = scale * from.dot(normalToSecond);
    if (!(u >= 0 && u <= 1)) return std::nullopt;
    const Vec3 normalToFirst = from.cross(first);
    const float v = scale * ray.direction.dot(normalToFirst), distance = scale * second.dot(normalToFirst);
    if (!(v >= 0 && u + v <= 1 && distance > 0)) return std::nullopt;
    return Vec3(distance, u, v);
}

} // namespace

PaintSurface::PaintSurface(const Scene& scene) : mesh_(flattened(scene)), rays_(mesh_) {
    Welded welded = weld(mesh_);
    const int nodes = countOf(welded.mesh.positions);
    nodeOf_ = std::move(welded.vertexOf);
    normals_ = vertexNormals(welded.mesh);

    std::vector<std::pair<int, int>> entries;
    for (int vertex = 0; vertex < countOf(nodeOf_); ++vertex) entries.emplace_back(nodeOf_[vertex], vertex);
    vertices_ = listsOf(nodes, entries);
    entries.clear();
    for (const Triangle& triangle : welded.mesh.triangles)
        for (int corner = 0; corner < 3; ++corner)
            for (const int step : {1, 2}) entries.emplace_back(triangle[corner], triangle[(corner + step) % 3]);
    neighbours_ = listsOf(nodes, entries);
}

PaintSurface::Lists PaintSurface::listsOf(int count, const std::vector<std::pair<int, int>>& entries) {
    Lists lists{std::vector<int>(count + 1), std::vector<int>(entries.size())};
    for (const auto& entry : entries) ++lists.starts[entry.first + 1];
    std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
    std::vector<int> next = lists.starts;
    for (const auto& [list, item] : entries) lists.items[next[list]++] = item;
    return lists;
}

std::optional<SurfacePoint> PaintSurface::hit(const Ray& ray, std::span<const Vec3> positions,
                                              VertexMask hidden) const {
    if (positions.data() == mesh_.positions.data() && hidden.empty()) return rays_.firstHit(ray);
    constexpr int block = 65536; // A pose lasts for too few rays to be worth a hierarchy.
    std::vector<SurfacePoint> firsts(mesh_.triangles.size() / block + 1,
                                     {.distance = std::numeric_limits<float>::max()});
    parallelFor(countOf(mesh_.triangles), block, [&](int triangle) {
        const auto& [a, b, c] = mesh_.triangles[triangle];
        if (!hidden.empty() && hidden[a] + hidden[b] + hidden[c] > 1) return;
        const auto found = crossing(ray, positions[a], positions[b], positions[c]);
        if (!found || found->x() >= firsts[triangle / block].distance) return;
        const Vec3 barycentric(1 - found->y() - found->z(), found->y(), found->z());
        firsts[triangle / block] = {triangle, barycentric, mesh_.pointOn(triangle, barycentric), found->x()};
    });
    const SurfacePoint first = std::ranges::min(firsts, {}, &SurfacePoint::distance);
    return first.triangle < 0 ? std::nullopt : std::optional(first);
}

int PaintSurface::vertexAt(const SurfacePoint& point) const {
    int corner = 0;
    point.barycentric.maxCoeff(&corner);
    return mesh_.triangles[point.triangle][corner];
}

std::vector<PaintSurface::Reached> PaintSurface::within(const SurfacePoint& centre, float radius) const {
    using Step = std::pair<float, int>;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> frontier;
    for (const int vertex : mesh_.triangles[centre.triangle])
        frontier.emplace((mesh_.positions[vertex] - centre.position).norm(), nodeOf_[vertex]);
    std::vector<Reached> reached;
    std::unordered_set<int> settled;
    while (!frontier.empty()) {
        const auto [path, node] = frontier.top();
        frontier.pop();
        const float distance = std::max((placeOf(node) - centre.position).norm(), path / zigzag);
        if (distance >= radius || !settled.insert(node).second) continue;
        reached.push_back({node, distance});
        for (const int neighbour : neighboursOf(node))
            if (!settled.contains(neighbour))
                frontier.emplace(path + (placeOf(neighbour) - placeOf(node)).norm(), neighbour);
    }
    return reached;
}

} // namespace marrow
