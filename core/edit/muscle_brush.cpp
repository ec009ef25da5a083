#include "core/edit/muscle_brush.h"

#include "core/edit/body_mirror.h"
#include "core/model/tissue.h"

namespace marrow {
namespace {

void dabMuscle(std::vector<std::uint8_t>& brushed, const PaintSurface& surface, const SurfacePoint& centre,
               const Brush& brush) {
    constexpr float most = 255, flow = 0.3f;
    const auto reached = surface.within(centre, brush.radius);
    const auto valueAt = [&](int node) { return static_cast<float>(brushed[surface.verticesOf(node)[0]]); };
    float wanted = brush.kind == BrushKind::Add ? most : brush.kind == BrushKind::Replace ? brush.strength * most : 0;
    if (brush.kind == BrushKind::Smooth)
        for (const auto& each : reached) wanted += valueAt(each.node) / static_cast<float>(reached.size());
    for (const auto& [node, distance] : reached) {
        const float pressure =
            flow * smoothStep(brush.radius, 0, distance) * (brush.kind == BrushKind::Replace ? 1 : brush.strength);
        const auto value = static_cast<std::uint8_t>(std::lround(std::lerp(valueAt(node), wanted, pressure)));
        for (const int vertex : surface.verticesOf(node)) brushed[vertex] = value;
    }
}

} // namespace

Rig withMuscleBrushed(Rig rig, const PaintSurface& surface, std::span<const SurfacePoint> centres, const Brush& brush) {
    Tissue tissue = rig.tissue ? *rig.tissue : Tissue{};
    tissue.brushed.resize(surface.mesh().positions.size(), Tissue::unbrushed);
    const BodyMirror mirror(rig.skeleton, surface);
    for (const SurfacePoint& centre : centres) {
        dabMuscle(tissue.brushed, surface, centre, brush);
        if (const auto other = brush.mirrored ? mirror.opposite(centre) : std::nullopt)
            dabMuscle(tissue.brushed, surface, other->point, brush);
    }
    rig.tissue = std::make_shared<Tissue>(std::move(tissue));
    return rig;
}

} // namespace marrow
