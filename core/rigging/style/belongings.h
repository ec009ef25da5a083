#pragma once

#include "core/model/style.h"

namespace marrow {

/// Gives `style` the sockets, the unit and the clips of its example.
void takeBelongings(Style& style, const Rig& example);

/// `rig`, which has the style's skeleton, with the example's sockets on their joints, its groups above the skeleton,
/// and the unit that makes an FBX's joints count as the example's do.
[[nodiscard]] Rig withBelongings(Rig rig, const Style& style);

} // namespace marrow
