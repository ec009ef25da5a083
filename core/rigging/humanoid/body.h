#pragma once

#include "core/rigging/humanoid/patches.h"
#include "core/rigging/humanoid/pins.h"

namespace marrow {

class Networks;

/// What the body network makes of an upright character: the joints of `bodyJoints()`, and one trait, that this is a
/// humanoid facing +Z. Every other one of the `looks` is at its mirror image. It is told the `pins` on those joints.
[[nodiscard]] Result<Sightings> sightBody(Networks& networks, const SurfaceSamples& samples, int looks,
                                          std::span<const Pin> pins = {});

/// What a look at a body's mirror image says of the body itself.
[[nodiscard]] Sighting withSidesSwapped(const Sighting& mirrored);

} // namespace marrow
