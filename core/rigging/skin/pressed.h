#pragma once

#include "core/rigging/skin/field.h"
#include "core/rigging/skin/reach.h"

namespace marrow {

/// For each vertex, one of the same piece whose surface lies flat against its own, as the sides of a cut do; or -1.
[[nodiscard]] std::vector<int> oppositesOf(const SkinSurface& surface);

/// Where two sides are pressed together, the nearest place on a simplified surface may be on the wrong one. This finds
/// those vertices' places again, by walking in from their neighbours. `places` has one for each vertex of `mesh`, the
/// welded mesh that `surface` stands for; those whose triangle is -1 are left alone.
void keepToOwnSide(const TriangleMesh& mesh, const SkinSurface& surface, std::vector<SurfacePoint>& places);

/// Takes from each bone what it claims across a cut, and evens out the change from limb to body round the limb's root.
void confine(Field& field, const SkinSurface& surface, const Reach& reach, const std::vector<Bone>& bones,
             const Confinement& confinement);

} // namespace marrow
