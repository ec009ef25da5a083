#include "core/rigging/skin/heat.h"

#include "core/base/parallel.h"

namespace marrow {

Field nearestBones(const SkinSurface& surface, const std::vector<Bone>& bones, const Reach& reach) {
    Field field(surface.vertexCount(), countOf(bones));
    parallelFor(surface.vertexCount(), 1024, [&](int vertex) {
        field.row(vertex).setZero();
        const Vec3& point = surface.mesh.positions[vertex];
        const auto candidates = reach.of(vertex);
        std::array<float, Reach::most> costs{};
        for (int slot = 0; slot < reach.slots; ++slot) {
            // The way to a child is a weaker claim than the shaft, and so is a bone seen at a slant.
            const Candidate& candidate = candidates[slot];
            const float shaft = (bones[candidate.bone].nearestOnShaft(point) - point).norm();
            costs[slot] = 2 * candidate.path / (1 + std::max(0.0f, candidate.sight.facing)) +
                          0.5f * std::max(0.0f, shaft - candidate.sight.distance);
        }
        const float least = *std::min_element(costs.begin(), costs.begin() + reach.slots);
        float total = 0;
        for (int slot = 0; slot < reach.slots; ++slot)
            total += costs[slot] = std::max(0.0f, 1 - 30 * (costs[slot] / least - 1));
        for (int slot = 0; slot < reach.slots; ++slot) field(vertex, candidates[slot].bone) = costs[slot] / total;
    });
    return field;
}

std::vector<float> blendRadii(const SkinSurface& surface, const Reach& reach, float factor) {
    std::vector<float> radii(surface.vertexCount());
    for (int vertex = 0; vertex < surface.vertexCount(); ++vertex)
        radii[vertex] = factor * std::max(reach.of(vertex)[0].path, 0.003f * surface.size);
    return radii;
}

} // namespace marrow
