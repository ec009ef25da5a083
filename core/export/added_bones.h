#pragma once

#include "core/export/layout.h"

namespace marrow {

/// Puts the preset's weightless twist, spine, neck and metacarpal bones to work. Each takes its share of its parent's
/// weight, in up to the preset's number of influences, and of the motion in every clip. All other joints move as they
/// did, and a rigid part, or a loose piece that is wholly on one joint, stays rigid. `layout` is the rig's own.
[[nodiscard]] Rig withAddedBonesAtWork(Rig rig, const Layout& layout, const Preset& preset);

} // namespace marrow
