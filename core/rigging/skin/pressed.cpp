#include "core/rigging/skin/pressed.h"

#include "core/base/parallel.h"
#include "core/geometry/clusters.h"
#include "core/rigging/separate/patient.h"
#include <numeric>
#include <queue>

namespace marrow {
namespace {

constexpr float pressing = 0.0025f; // Of the size: more than simplifying moves a surface.

/// For each of the chosen vertices, the triangles that use it.
class Fans {
public:
    template <class Chosen>
    Fans(const TriangleMesh& mesh, const Chosen& chosen) : firsts_(mesh.positions.size() + 2) {
        for (const Triangle& corners : mesh.triangles)
            for (const int vertex : corners) firsts_[vertex + 2] += chosen(vertex);
        std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
        triangles_.resize(firsts_.back());
        for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle)
            for (const int vertex : mesh.triangles[triangle])
                if (chosen(vertex)) triangles_[firsts_[vertex + 1]++] = triangle;
    }

    [[nodiscard]] std::span<const int> of(int vertex) const {
        return std::span(triangles_).subspan(firsts_[vertex], firsts_[vertex + 1] - firsts_[vertex]);
    }

private:
    std::vector<int> firsts_, triangles_;
};

/// Marks the vertices whose places do not run on from those of the bulk of their piece.
std::vector<char> strays(const TriangleMesh& mesh, const SkinSurface& surface,
                         const std::vector<SurfacePoint>& places) {
    const auto runsOn = [&](int a, int b) {
        if (places[a].triangle < 0 || places[b].triangle < 0 || places[a].triangle == places[b].triangle) return true;
        const Triangle &own = surface.mesh.triangles[places[a].triangle],
                       &other = surface.mesh.triangles[places[b].triangle];
        return std::ranges::find_first_of(own, other) != own.end();
    };
    DisjointSets runs(countOf(places));
    std::vector<std::pair<int, int>> tears;
    for (const Triangle& corners : mesh.triangles)
        for (int edge = 0; edge < 3; ++edge) {
            const int a = corners[edge], b = corners[(edge + 1) % 3];
            if (runsOn(a, b))
                runs.join(a, b);
            else
                tears.emplace_back(a, b);
        }
    const Pieces numbered = std::move(runs).numbered();
    std::vector<int> sizes(numbered.count), bulks(numbered.count);
    for (const int run : numbered.ofVertex) ++sizes[run];
    DisjointSets pieces(numbered.count);
    for (const auto& [a, b] : tears) pieces.join(numbered.ofVertex[a], numbered.ofVertex[b]);
    const std::vector<int> pieceOf = std::move(pieces).numbered().ofVertex;
    for (int run = 0; run < numbered.count; ++run) bulks[pieceOf[run]] = std::max(bulks[pieceOf[run]], sizes[run]);
    std::vector<char> stray;
    for (size_t vertex = 0; vertex < places.size(); ++vertex) {
        const int run = numbered.ofVertex[vertex];
        stray.push_back(places[vertex].triangle >= 0 && 20 * sizes[run] < bulks[pieceOf[run]]);
    }
    return stray;
}

/// Below a hinge the places on the wrong side do run on from the right ones, so all that are pressed are in doubt.
void doubtPressed(const SkinSurface& surface, const std::vector<SurfacePoint>& places, std::vector<char>& doubtful) {
    std::vector<char> near(surface.opposites.size());
    const auto pressed = [&](int vertex) { return surface.opposites[vertex] >= 0; };
    for (const Triangle& corners : surface.mesh.triangles)
        for (const int vertex : corners) near[vertex] |= std::ranges::any_of(corners, pressed);
    for (size_t vertex = 0; vertex < places.size(); ++vertex)
        if (const int triangle = places[vertex].triangle; triangle >= 0)
            for (const int corner : surface.mesh.triangles[triangle]) doubtful[vertex] |= near[corner];
}

/// The surface's faces were turned outward, and the mesh's were not.
bool isInsideOut(const TriangleMesh& mesh, const SkinSurface& surface, const std::vector<SurfacePoint>& places) {
    int votes = 0;
    for (int triangle = 0; triangle < countOf(mesh.triangles); triangle += 1 + countOf(mesh.triangles) / 500)
        if (const int light = places[mesh.triangles[triangle][0]].triangle; light >= 0)
            votes += mesh.areaNormal(triangle).dot(surface.mesh.areaNormal(light)) < 0 ? 1 : -1;
    return votes > 0;
}

/// Steps from triangle to triangle while that brings it nearer to `point` and to facing along `normal`.
SurfacePoint walk(const SkinSurface& surface, const Fans& fans, int start, const Vec3& point, const Vec3& normal) {
    const TriangleMesh& mesh = surface.mesh;
    SurfacePoint best{start};
    float least = std::numeric_limits<float>::infinity();
    for (int from = -1; from != best.triangle;) {
        from = best.triangle;
        for (const int corner : mesh.triangles[from])
            for (const int triangle : fans.of(corner)) {
                const auto& [a, b, c] = mesh.triangles[triangle];
                const Vec3 shares = nearestOnTriangle(point, mesh.positions[a], mesh.positions[b], mesh.positions[c]);
                const Vec3 position = mesh.pointOn(triangle, shares);
                const float distance = (position - point).norm();
                if (distance >= least) continue;
                const float turned = std::max(0.0f, -normal.dot(mesh.areaNormal(triangle).normalized()));
                const float cost = distance + pressing * surface.size * turned;
                if (cost < least) least = cost, best = {triangle, shares, position, distance};
            }
    }
    return best;
}

/// A limb that hangs straight down has farther to turn than one that was modelled apart from the body, so its share of
/// the weight must change slowly in the pit. This relaxes the places where it changes faster than that.
void evenOut(Field& field, const SkinSurface& surface, const std::vector<Bone>& bones,
             const Confinement::Bound& bound) {
    Eigen::VectorXf inLimb(countOf(bones));
    for (int bone = 0; bone < countOf(bones); ++bone) inLimb[bone] = bound.hasJoint[bones[bone].joint];
    Eigen::VectorXf shares = field * inLimb;
    std::vector<int> near;
    for (int vertex = 0; vertex < surface.vertexCount(); ++vertex)
        if (bound.leaves[vertex] > 0 && bound.leaves[vertex] < 1) near.push_back(vertex);
    Eigen::RowVectorXf flow(field.cols());
    for (int round = 0; round < 40; ++round)
        for (const int vertex : near) {
            const float lever = (surface.mesh.positions[vertex] - bound.pivot).norm();
            for (const Neighbour& neighbour : surface.around(vertex)) {
                const int other = neighbour.vertex;
                const float step = shares[other] - shares[vertex], most = 1.4f * neighbour.length / lever;
                if (std::abs(step) <= 1.02f * most) continue;
                const float share = 0.5f * (1 - most / std::abs(step));
                flow = share * (field.row(other) - field.row(vertex));
                field.row(vertex) += flow, field.row(other) -= flow;
                shares[vertex] += share * step, shares[other] -= share * step;
            }
        }
}

} // namespace

std::vector<int> oppositesOf(const SkinSurface& surface) {
    const TriangleMesh& mesh = surface.mesh;
    // On the mesh itself a cut is exact, and cloth that only lies close to a leg is not taken for one.
    const float reach = (surface.simplified ? pressing : 2 * separation::kerf) * surface.size;
    std::vector<int> facing(mesh.triangles.size(), -1);
    parallelFor(countOf(facing), 512, [&](int triangle) {
        const Vec3 centre = mesh.pointOn(triangle, Vec3::Constant(1.0f / 3));
        if (surface.volume.distance(centre) > 0) return; // What is pressed on cannot be seen from outside.
        const Vec3 normal = mesh.areaNormal(triangle).normalized();
        for (const Vec3& way : {normal, Vec3(-normal)}) { // Simplified, the two sides may pass through each other.
            const auto hit = surface.rays.firstHit({centre + 2e-6f * surface.size * way, way}, reach);
            if (!hit || mesh.areaNormal(hit->triangle).normalized().dot(normal) > -0.5f) continue;
            const int other = mesh.triangles[hit->triangle][0];
            if (surface.pieceOf[mesh.triangles[triangle][0]] == surface.pieceOf[other]) facing[triangle] = other;
        }
    });
    std::vector<int> opposites(mesh.positions.size(), -1);
    for (int triangle = 0; triangle < countOf(facing); ++triangle)
        for (const int vertex : mesh.triangles[triangle])
            if (facing[triangle] >= 0) opposites[vertex] = facing[triangle];
    return opposites;
}

void keepToOwnSide(const TriangleMesh& mesh, const SkinSurface& surface, std::vector<SurfacePoint>& places) {
    std::vector<char> doubtful = strays(mesh, surface, places);
    doubtPressed(surface, places, doubtful);
    if (std::ranges::count(doubtful, 1) == 0) return;
    const Fans fine(mesh, [&](int vertex) { return doubtful[vertex] != 0; }),
        light(surface.mesh, [](int) { return true; });

    const float outward = isInsideOut(mesh, surface, places) ? -1 : 1;

    using Entry = std::tuple<float, int, int>; // The length of the way in, the vertex, and the neighbour's triangle.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::vector<float> ways(places.size(), std::numeric_limits<float>::infinity());
    const auto offer = [&](int from, int to, float way) {
        way += (mesh.positions[from] - mesh.positions[to]).norm();
        if (doubtful[to] && !doubtful[from] && places[from].triangle >= 0 && way < ways[to])
            open.emplace(ways[to] = way, to, places[from].triangle);
    };
    for (int vertex = 0; vertex < countOf(places); ++vertex)
        for (const int triangle : fine.of(vertex))
            for (const int other : mesh.triangles[triangle]) offer(other, vertex, 0);
    while (!open.empty()) {
        const auto [way, vertex, start] = open.top();
        open.pop();
        if (!doubtful[vertex]) continue;
        doubtful[vertex] = 0;
        Vec3 normal = Vec3::Zero();
        for (const int triangle : fine.of(vertex)) normal += mesh.areaNormal(triangle);
        const SurfacePoint found = walk(surface, light, start, mesh.positions[vertex], outward * normal.normalized());
        if (found.distance < places[vertex].distance + 0.03f * surface.size) places[vertex] = found;
        for (const int triangle : fine.of(vertex))
            for (const int other : mesh.triangles[triangle]) offer(vertex, other, way);
    }
}

void confine(Field& field, const SkinSurface& surface, const Reach& reach, const std::vector<Bone>& bones,
             const Confinement& confinement) {
    if (confinement.empty()) return;
    for (int vertex = 0; vertex < field.rows(); ++vertex) {
        field(vertex, reach.of(vertex)[0].bone) += 1e-3f;
        for (int bone = 0; bone < countOf(bones); ++bone)
            if (float& weight = field(vertex, bone); weight > 0)
                weight *= confinement.leave(vertex, bones[bone].joint) + 1e-6f;
        field.row(vertex) /= field.row(vertex).sum();
    }
    for (const Confinement::Bound& bound : confinement.bounds()) evenOut(field, surface, bones, bound);
}

} // namespace marrow
