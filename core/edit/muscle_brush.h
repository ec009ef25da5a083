#pragma once

#include "core/edit/brush.h"

namespace marrow {

/// After one dab at each of `centres` on how strong the muscles are. Add and Subtract go towards twice the rig's own
/// strength and towards none, Replace lays down the brush's strength with a half for the rig's own, and Smooth evens
/// out. It shows once flesh is fitted again.
[[nodiscard]] Rig withMuscleBrushed(Rig rig, const PaintSurface& surface, std::span<const SurfacePoint> centres,
                                    const Brush& brush);

} // namespace marrow
