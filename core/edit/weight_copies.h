#pragma once

#include "core/base/result.h"
#include "core/edit/paint_surface.h"
#include "core/model/rig.h"

/// Edits that take weights from one place to another. They treat locks, masks and paint marks as a brush does.
namespace marrow {

/// With the weights of side `from` on the other side, for the twin joints. On the middle line the two are averaged.
[[nodiscard]] Rig withWeightsMirrored(Rig rig, const PaintSurface& surface, Side from, VertexMask mask = {});

/// With each vertex in `mask` weighted as the nearest place on the rig's own mesh number `source`, as clothes are
/// fitted to a body. Unchanged if that mesh has no faces.
[[nodiscard]] Rig withWeightsOfMesh(Rig rig, const PaintSurface& surface, int source, VertexMask mask);

/// With the weights of another bound character, which may differ in size, place and pose. Joints are matched by name
/// and then by role; the weight of one without a match goes to its nearest ancestor's. Fails with Unsuitable when
/// the donor has no weights, or fewer than three of its joints match.
[[nodiscard]] Result<Rig> withWeightsOf(Rig rig, const PaintSurface& surface, const Rig& donor, VertexMask mask = {});

} // namespace marrow
