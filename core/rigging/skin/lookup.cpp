#include "core/rigging/skin/lookup.h"

#include "core/base/parallel.h"
#include "core/geometry/ray_caster.h"
#include "core/model/influences.h"

namespace marrow {
namespace {

constexpr int rayCount = 48;

/// Evenly spread over the sphere, along a Fibonacci spiral.
Vec3 rayDirection(int index) {
    const float y = 1 - (2 * static_cast<float>(index) + 1) / rayCount, angle = 2.39996323f * static_cast<float>(index);
    const float radius = std::sqrt(1 - y * y);
    return {radius * std::cos(angle), y, radius * std::sin(angle)};
}

} // namespace

Weights weightsAt(std::span<const Vec3> points, const TriangleMesh& mesh, const Weights& weights) {
    const RayCaster rays(mesh);
    const float touching = 1e-5f * boundsOf(mesh.positions).sizes().maxCoeff();
    Weights result(countOf(points), weights.slots);
    parallelFor(countOf(points), 16, [&](int index) {
        std::vector<Influence> row;
        const auto add = [&](const SurfacePoint& hit) {
            const float nearness = touching / (hit.distance + touching);
            for (int corner = 0; corner < 3; ++corner)
                for (const auto& [joint, weight] : weights.of(mesh.triangles[hit.triangle][corner]))
                    row.push_back({joint, weight * hit.barycentric[corner] * nearness * nearness});
        };
        if (const SurfacePoint nearest = rays.nearest(points[index]); nearest.triangle >= 0) add(nearest);
        for (int ray = 0; ray < rayCount; ++ray)
            if (const auto hit = rays.firstHit({points[index], rayDirection(ray)})) add(*hit);
        setFading(result, index, row);
    });
    return result;
}

} // namespace marrow
