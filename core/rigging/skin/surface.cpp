#include "core/rigging/skin/surface.h"

#include "core/base/parallel.h"
#include "core/geometry/weld.h"
#include "core/rigging/skin/long_edges.h"
#include "core/rigging/skin/pressed.h"

namespace marrow {
namespace {

constexpr int mostTriangles = 40'000;
constexpr int simplifiedTriangles = 24'000;

struct Edge {
    int low, high;
    float conductance;
    int faces;
};

Edge edgeBetween(int a, int b, float conductance, int faces) {
    return {std::min(a, b), std::max(a, b), conductance, faces};
}

/// Cotangent weights, clamped so that slivers and obtuse triangles can neither short nor reverse the flow.
std::vector<Edge> faceEdges(const TriangleMesh& mesh) {
    std::vector<Edge> edges;
    edges.reserve(3 * mesh.triangles.size());
    for (const Triangle& triangle : mesh.triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            const int a = triangle[(corner + 1) % 3], b = triangle[(corner + 2) % 3];
            const Vec3& apex = mesh.positions[triangle[corner]];
            const Vec3 u = (mesh.positions[a] - apex).normalized(), v = (mesh.positions[b] - apex).normalized();
            edges.push_back(edgeBetween(a, b, 0.5f * u.dot(v) / std::max(u.cross(v).norm(), 0.02f), 1));
        }
    }
    return edges;
}

std::vector<Edge> merged(std::vector<Edge> edges) {
    std::ranges::stable_sort(edges, {}, [](const Edge& edge) { return std::int64_t{edge.low} << 32 | edge.high; });
    std::vector<Edge> unique;
    for (const Edge& edge : edges) {
        if (unique.empty() || unique.back().low != edge.low || unique.back().high != edge.high) {
            unique.push_back(edge);
            continue;
        }
        unique.back().conductance += edge.conductance;
        unique.back().faces += edge.faces;
    }
    for (Edge& edge : unique) edge.conductance = std::max(edge.conductance, edge.faces > 0 ? 0.02f : 1e-6f);
    return unique;
}

std::vector<float> vertexAreas(const TriangleMesh& mesh, float size) {
    std::vector<float> areas(mesh.positions.size(), 1e-9f * size * size);
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle) {
        const float third = mesh.areaNormal(triangle).stableNorm() / 6;
        for (const int vertex : mesh.triangles[triangle]) areas[vertex] += third;
    }
    return areas;
}

/// Looks straight inward from each vertex for another piece that faces the same way.
std::vector<Cover> findCovers(const SkinSurface& surface) {
    if (surface.pieces.size() < 2) return {};
    std::vector<Cover> covers(surface.vertexCount(), Cover{-1});
    parallelFor(surface.vertexCount(), 512, [&](int vertex) {
        const Vec3& normal = surface.normals[vertex];
        const Ray inward{surface.mesh.positions[vertex] - 1e-4f * surface.size * normal, -normal};
        const auto hit = surface.rays.firstHit(inward, 0.03f * surface.size);
        if (!hit) return;
        const Triangle& corners = surface.mesh.triangles[hit->triangle];
        // A whole, closed body is no layer on the base that it was cut from.
        const Piece &own = surface.pieces[surface.pieceOf[vertex]],
                    &other = surface.pieces[surface.pieceOf[corners[0]]];
        const float square = surface.size * surface.size;
        if (own.closed() && own.area > 0.25f * square && other.area > 0.03f * square) return;
        if (surface.pieceOf[corners[0]] != surface.pieceOf[vertex] &&
            surface.mesh.areaNormal(hit->triangle).normalized().dot(normal) > 0.6f)
            covers[vertex] = {vertex, {corners, hit->barycentric}, hit->distance};
    });
    std::erase_if(covers, [](const Cover& cover) { return cover.vertex < 0; });
    return covers;
}

void describePieces(SkinSurface& surface, const std::vector<Edge>& edges) {
    Pieces pieces = connectedPieces(surface.mesh);
    surface.pieceOf = std::move(pieces.ofVertex);
    surface.pieces.resize(pieces.count);
    const auto& positions = surface.mesh.positions;
    for (int vertex = 0; vertex < surface.vertexCount(); ++vertex) {
        Piece& piece = surface.pieces[surface.pieceOf[vertex]];
        piece.bounds.extend(positions[vertex]);
        piece.area += surface.areas[vertex];
    }
    for (const Edge& edge : edges) {
        Piece& piece = surface.pieces[surface.pieceOf[edge.low]];
        if (edge.faces == 1)
            piece.openness += (positions[edge.low] - positions[edge.high]).norm() / std::sqrt(piece.area);
    }
}

void seatSmallPieces(SkinSurface& surface) {
    const auto small = [&](const Piece& piece) { return piece.bounds.sizes().maxCoeff() < 0.04f * surface.size; };
    if (std::ranges::none_of(surface.pieces, small)) return;
    TriangleMesh large = surface.mesh;
    std::erase_if(large.triangles,
                  [&](const Triangle& corners) { return small(surface.pieces[surface.pieceOf[corners[0]]]); });
    if (large.triangles.empty()) return;
    const RayCaster rays(large);
    for (Piece& piece : surface.pieces) {
        if (!small(piece)) continue;
        const SurfacePoint nearest = rays.nearest(piece.bounds.center());
        if (nearest.distance < piece.bounds.sizes().norm() + 0.01f * surface.size)
            piece.seat = {large.triangles[nearest.triangle], nearest.barycentric};
    }
}

void listNeighbours(SkinSurface& surface, const std::vector<Edge>& edges) {
    auto& first = surface.firstNeighbour;
    first.assign(surface.vertexCount() + 1, 0);
    for (const Edge& edge : edges) {
        ++first[edge.low + 1];
        ++first[edge.high + 1];
    }
    for (int vertex = 0; vertex < surface.vertexCount(); ++vertex) first[vertex + 1] += first[vertex];
    surface.neighbours.resize(first.back());
    std::vector<int> next = first;
    for (const Edge& edge : edges) {
        const float length = (surface.mesh.positions[edge.low] - surface.mesh.positions[edge.high]).norm();
        surface.neighbours[next[edge.low]++] = {edge.high, length, edge.conductance};
        surface.neighbours[next[edge.high]++] = {edge.low, length, edge.conductance};
    }
}

} // namespace

SkinSurface skinSurfaceOf(const Shape& shape) {
    SkinSurface surface;
    surface.simplified = countOf(shape.surface.triangles) > mostTriangles;
    surface.mesh = surface.simplified
                       ? withShortEdges(withoutLooseVertices(simplified(shape.surface, simplifiedTriangles)),
                                        0.02f * shape.longestSide(), 2 * mostTriangles)
                       : shape.surface;
    surface.rays = surface.simplified ? RayCaster(surface.mesh) : shape.rays;
    surface.volume = shape.volume;
    surface.bounds = shape.bounds;
    surface.size = shape.longestSide();
    surface.normals = vertexNormals(surface.mesh);
    surface.areas = vertexAreas(surface.mesh, surface.size);

    auto edges = merged(faceEdges(surface.mesh));
    describePieces(surface, edges);
    seatSmallPieces(surface);
    surface.opposites = oppositesOf(surface);
    surface.covers = findCovers(surface);
    for (const auto& [vertex, beneath, gap] : surface.covers) {
        int nearest = 0;
        beneath.shares.maxCoeff(&nearest);
        const int below = beneath.corners[nearest];
        const float apart =
            (surface.mesh.positions[below] - surface.mesh.positions[vertex]).norm() + 0.005f * surface.size;
        edges.push_back(
            edgeBetween(vertex, below, std::min(surface.areas[vertex], surface.areas[below]) / (apart * apart), 0));
    }
    listNeighbours(surface, surface.covers.empty() ? edges : merged(std::move(edges)));
    return surface;
}

} // namespace marrow
