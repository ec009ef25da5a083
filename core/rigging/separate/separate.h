#pragma once

#include "core/geometry/shape.h"
#include "core/model/rig.h"

namespace marrow {

/// Cuts apart what must move apart but is one surface: arms from the trunk up to the true armpit, legs from each other
/// up to the crotch, a hand from a hip, and a base from the soles. Both sides of each cut are closed.
///
/// The artist's vertices keep their places and order, and new ones follow them in each mesh. The cuts are added to
/// `parts`, and any weights are extended to the new vertices; bind again to use the cuts. Soft parts are never cut.
/// Where there is no contact the result has the very same `scene`, and otherwise it needs a new Shape.
/// Limbs are found by a humanoid's roles. `shape` is that of `rig.scene`, in any placement.
[[nodiscard]] Result<Rig> separate(Rig rig, const Shape& shape, const Progress& progress = {});

/// The rig with one more cut: that of the contact nearest to `point`, even if `separate` would leave it, as it does a
/// skirt. Fails with Unsuitable when nothing is fused near there.
[[nodiscard]] Result<Rig> withCutAt(Rig rig, const Shape& shape, const Vec3& point);

/// The rig with one of `parts->cuts` closed up again. Fails with Unsuitable when a new rest pose has opened it.
[[nodiscard]] Result<Rig> withoutCut(Rig rig, int cut);

} // namespace marrow
