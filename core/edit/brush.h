#pragma once

#include "core/edit/paint_surface.h"
#include "core/model/rig.h"

/// The rig must have weights. Locked joints keep theirs, the others make room in proportion, and whatever changed is
/// marked as painted. Nothing outside a `mask` changes.
namespace marrow {

enum class BrushKind { Add, Subtract, Smooth, Replace };

struct Brush {
    BrushKind kind = BrushKind::Add;
    float radius = 0.05f;  ///< Along the surface, in the rig's units.
    float strength = 0.5f; ///< From 0 to 1. For Replace, the weight that it lays down.
    bool mirrored = true;
};

/// After one dab for `joint` at each of `centres`. Smooth evens out all joints, so it needs none, and it blurs over
/// the same share of its radius on a coarse mesh and on a dense one.
[[nodiscard]] Rig brushed(Rig rig, const PaintSurface& surface, std::span<const SurfacePoint> centres, int joint,
                          const Brush& brush, VertexMask mask = {});

/// With the brush laid evenly over all of `mask`, on that side only. Add and Subtract change by its strength.
[[nodiscard]] Rig flooded(Rig rig, const PaintSurface& surface, int joint, const Brush& brush, VertexMask mask);

/// With the whole loose piece that holds `vertex` bound to `joint` alone, as far as locked joints allow. On a rig with
/// parts, the piece ends where the kind of part changes, so a staff that is fused to a hand is one.
[[nodiscard]] Rig withPieceBound(Rig rig, const PaintSurface& surface, int vertex, int joint);

/// `fresh`, but with the weights that `rig` has wherever it is painted.
[[nodiscard]] Weights keepingPaint(Weights fresh, const Rig& rig);

} // namespace marrow
