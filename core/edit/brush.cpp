#include "core/edit/brush.h"

#include "core/edit/body_mirror.h"
#include "core/edit/mirror.h"
#include "core/edit/part_edits.h"

#include <map>

namespace marrow {
namespace {

float pressureAt(float distance, float radius) {
    return smoothStep(0, 1, 1.5f * (1 - distance / radius)); // Flat in the middle third.
}

/// The mean place and weights of the nodes in one cell of a grid.
struct Patch {
    Vec3 place{0, 0, 0};
    WeightRow row;
    float nodes = 0;
};

/// Blurring among patches rather than nodes bounds the cost, and lets no densely meshed spot outvote the rest.
std::vector<Patch> patchesOf(const WeightCanvas& canvas, const PaintSurface& surface,
                             std::span<const PaintSurface::Reached> reached, const Vec3& centre, float cell) {
    std::map<std::array<int, 3>, Patch> cells;
    for (const auto& [node, distance] : reached) {
        const Vec3i at = ((surface.placeOf(node) - centre) / cell).array().round().cast<int>();
        Patch& patch = cells[{at.x(), at.y(), at.z()}];
        patch.place += surface.placeOf(node);
        patch.nodes += 1;
        for (const auto& [joint, weight] : canvas.at(node)) accumulate(patch.row, joint, weight);
    }
    std::vector<Patch> patches;
    for (auto& [at, patch] : cells) {
        patch.place /= patch.nodes;
        for (Influence& influence : patch.row) influence.weight /= patch.nodes;
        patches.push_back(std::move(patch));
    }
    return patches;
}

/// The mean of the weights within `reach` of the node, or of its neighbours' where its edges are longer than that.
WeightRow blurred(const WeightCanvas& canvas, const PaintSurface& surface, std::span<const Patch> patches, int node,
                  float reach) {
    WeightRow row;
    float total = 0, longest = 0;
    const auto add = [&](std::span<const Influence> influences, float share) {
        for (const auto& [joint, weight] : influences) accumulate(row, joint, share * weight);
        total += share;
    };
    const Vec3& place = surface.placeOf(node);
    for (const int neighbour : surface.neighboursOf(node))
        longest = std::max(longest, (surface.placeOf(neighbour) - place).norm());
    if (longest > 0.7f * reach)
        for (const int neighbour : surface.neighboursOf(node)) add(canvas.at(neighbour), 1);
    else
        for (const Patch& patch : patches)
            if (const float inward = 1 - (patch.place - place).squaredNorm() / (reach * reach); inward > 0)
                add(patch.row, inward * inward);
    for (Influence& influence : row) influence.weight /= total;
    return row;
}

/// Returns the nodes that it reached.
std::vector<PaintSurface::Reached> smooth(WeightCanvas& canvas, const PaintSurface& surface, const SurfacePoint& centre,
                                          const Brush& brush) {
    const float reach = 0.6f * brush.radius;
    auto reached = surface.within(centre, brush.radius + reach);
    const auto patches = patchesOf(canvas, surface, reached, centre.position, reach / 3);
    std::vector<std::pair<int, WeightRow>> rows;
    for (const auto& [node, distance] : reached) {
        if (distance >= brush.radius || !canvas.covers(node)) continue;
        const float amount = brush.strength * pressureAt(distance, brush.radius);
        WeightRow row = blurred(canvas, surface, patches, node, reach);
        for (Influence& influence : row) influence.weight *= amount;
        for (const auto& [joint, weight] : canvas.at(node)) accumulate(row, joint, (1 - amount) * weight);
        rows.emplace_back(node, std::move(row));
    }
    for (auto& [node, row] : rows) canvas.set(node, std::move(row));
    return reached;
}

/// `flow` is the share of the strength that Add and Subtract lay down.
void lay(WeightCanvas& canvas, int node, int joint, const Brush& brush, float pressure, float flow) {
    if (!canvas.accepts(joint)) return;
    const float now = canvas.at(node, joint);
    const float change = brush.kind == BrushKind::Replace ? brush.strength - now
                         : brush.kind == BrushKind::Add   ? flow * brush.strength
                                                          : -flow * brush.strength;
    if (now > 0 || change > 0) canvas.set(node, joint, now + pressure * change);
}

} // namespace

Rig brushed(Rig rig, const PaintSurface& surface, std::span<const SurfacePoint> centres, int joint, const Brush& brush,
            VertexMask mask) {
    WeightCanvas canvas(rig, surface, mask);
    const BodyMirror mirror(rig.skeleton, surface);
    const int twin = joint < 0 ? joint : mirrorJoint(rig.skeleton, joint);
    for (const SurfacePoint& centre : centres) {
        std::vector<std::pair<SurfacePoint, int>> dabs{{centre, joint}};
        if (const auto other = brush.mirrored ? mirror.opposite(centre) : std::nullopt)
            dabs.emplace_back(other->point, twin);
        std::map<std::pair<int, int>, float> pressures; // Where a dab meets its mirror, the harder one counts.
        for (const auto& [place, painted] : dabs) {
            if (brush.kind == BrushKind::Smooth) {
                smooth(canvas, surface, place, brush);
                continue;
            }
            for (const auto& [node, distance] : surface.within(place, brush.radius)) {
                float& pressure = pressures[{painted, node}];
                pressure = std::max(pressure, pressureAt(distance, brush.radius));
            }
        }
        // Dabs overlap, so at this flow one pass lays down about the brush's strength.
        for (const auto& [where, pressure] : pressures) lay(canvas, where.second, where.first, brush, pressure, 0.25f);
    }
    canvas.moveInto(rig);
    return rig;
}

Rig flooded(Rig rig, const PaintSurface& surface, int joint, const Brush& brush, VertexMask mask) {
    WeightCanvas canvas(rig, surface, mask);
    std::vector<bool> done(surface.nodeCount());
    for (int node = 0; node < surface.nodeCount(); ++node) {
        if (done[node] || !canvas.covers(node)) continue;
        if (brush.kind != BrushKind::Smooth)
            lay(canvas, node, joint, brush, 1, 1);
        else if (const SurfacePoint centre = surface.nearest(surface.placeOf(node)); centre.triangle >= 0)
            for (const auto& [reached, distance] : smooth(canvas, surface, centre, brush))
                if (distance < 0.6f * brush.radius) done[reached] = true;
    }
    canvas.moveInto(rig);
    return rig;
}

Rig withPieceBound(Rig rig, const PaintSurface& surface, int vertex, int joint) {
    WeightCanvas canvas(rig, surface);
    if (!canvas.accepts(joint)) return rig;
    for (const int member : pieceAt(rig, surface, vertex)) canvas.set(surface.nodeOf(member), {{joint, 1}});
    canvas.moveInto(rig);
    return rig;
}

Weights keepingPaint(Weights fresh, const Rig& rig) {
    if (!rig.painted || !rig.weights) return fresh;
    WeightRow row;
    for (int vertex = 0; vertex < fresh.vertexCount(); ++vertex) {
        if (!(*rig.painted)[vertex]) continue;
        const auto painted = rig.weights->of(vertex);
        row.assign(painted.begin(), painted.end());
        if (countOf(row) == fresh.slots) // Normalising again could change the last bit.
            std::ranges::copy(row, &fresh.influences[static_cast<size_t>(vertex) * fresh.slots]);
        else
            fresh.set(vertex, row);
    }
    return fresh;
}

} // namespace marrow
