#pragma once

#include "core/geometry/shape.h"
#include "core/model/rig.h"

namespace marrow {

class Networks;

/// Detail level 3: adds chains of joints, with weights, for what hangs from a rigged body that stands +Y up and faces
/// +Z. `shape` is that of `rig.scene`. The rig's own joints keep their indices and stay exactly as they were, and
/// parts that already have joints get no more. New roles are `hair`, `skirt`, `cape`, `tail`, `ear`, `wing` or `extra`,
/// then a letter if there are several such chains, the joint's number and any side: `tail_01`, `skirt_c_02_r`,
/// `ear_01_l`. Each chain closes with an end joint (`tail_end`). A rig without weights gets joints alone.
[[nodiscard]] Result<Rig> addHangingChains(Networks& networks, const Rig& rig, const Shape& shape,
                                           const Progress& progress = {});

/// The same for only the part at `point`, on the surface, whatever it is.
/// Fails with Unsuitable where nothing sticks out.
[[nodiscard]] Result<Rig> addChainAt(Networks& networks, const Rig& rig, const Shape& shape, const Vec3& point,
                                     const Progress& progress = {});

} // namespace marrow
