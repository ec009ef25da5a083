#pragma once

#include "core/geometry/ray_caster.h"
#include "core/model/scene.h"

namespace marrow {

/// For each scene vertex, whether it is in. An empty mask holds every vertex.
using VertexMask = std::span<const std::uint8_t>;

/// A Scene at full resolution with its seams joined, for walking along the surface. Vertices that share a place are one
/// node.
class PaintSurface {
public:
    explicit PaintSurface(const Scene& scene);

    [[nodiscard]] const TriangleMesh& mesh() const { return mesh_; } ///< With the scene's vertex numbers.
    [[nodiscard]] int nodeCount() const { return countOf(normals_); }
    [[nodiscard]] const Vec3& placeOf(int node) const { return mesh_.positions[verticesOf(node)[0]]; }
    [[nodiscard]] const Vec3& normalOf(int node) const { return normals_[node]; }
    [[nodiscard]] int nodeOf(int vertex) const { return nodeOf_[vertex]; }
    [[nodiscard]] std::span<const int> verticesOf(int node) const { return vertices_.of(node); }
    [[nodiscard]] std::span<const int> neighboursOf(int node) const { return neighbours_.of(node); }

    /// The first triangle on `ray` when the vertices are at `positions`. Its position is given in the bind pose.
    /// It passes through what `hidden` marks, unless that is empty.
    [[nodiscard]] std::optional<SurfacePoint> hit(const Ray& ray, std::span<const Vec3> positions,
                                                  VertexMask hidden = {}) const;
    /// The corner of the point's triangle that is nearest to it.
    [[nodiscard]] int vertexAt(const SurfacePoint& point) const;
    [[nodiscard]] SurfacePoint nearest(const Vec3& point) const { return rays_.nearest(point); }
    [[nodiscard]] std::vector<SurfacePoint> allHits(const Ray& ray) const { return rays_.allHits(ray); }

    struct Reached {
        int node;
        float distance;
    };
    /// The nodes within `radius` of `centre` along the surface. It never jumps a gap.
    [[nodiscard]] std::vector<Reached> within(const SurfacePoint& centre, float radius) const;

private:
    /// Many short lists in one array.
    struct Lists {
        std::vector<int> starts, items;
        [[nodiscard]] std::span<const int> of(int list) const {
            return std::span(items).subspan(starts[list], starts[list + 1] - starts[list]);
        }
    };
    static Lists listsOf(int count, const std::vector<std::pair<int, int>>& entries);

    TriangleMesh mesh_;
    RayCaster rays_;
    std::vector<int> nodeOf_;
    Lists vertices_, neighbours_;
    std::vector<Vec3> normals_; ///< Of the nodes.
};

} // namespace marrow
