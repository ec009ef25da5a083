#pragma once

#include "core/edit/paint_surface.h"
#include "core/model/rig.h"

namespace marrow {

enum class BrushKind { Add, Subtract, Smooth, Replace };

struct Brush {
    BrushKind kind = BrushKind::Add;
    float radius = 0.05f;  ///< Along the surface, in the rig's units.
    float strength = 0.5f; ///< From 0 to 1. For Replace, the weight that it lays down.
    bool mirrored = true;
};

/// After one dab for `joint` at each of `centres`. The rig must have weights. Locked joints keep theirs, the others
/// make room in proportion, and whatever changed is marked as painted. Smooth evens out all joints, so it needs none.
[[nodiscard]] Rig brushed(Rig rig, const PaintSurface& surface, std::span<const SurfacePoint> centres, int joint,
                          const Brush& brush);

/// With the whole loose piece that holds `vertex` bound to `joint` alone, as far as locked joints allow.
[[nodiscard]] Rig withPieceBound(Rig rig, const PaintSurface& surface, int vertex, int joint);

/// `fresh`, but with the weights that `rig` has wherever it is painted.
[[nodiscard]] Weights keepingPaint(Weights fresh, const Rig& rig);

} // namespace marrow
