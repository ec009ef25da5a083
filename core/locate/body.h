#pragma once

#include "core/locate/patches.h"

namespace marrow {

/// What the body network makes of an upright character: the joints of `bodyJoints()`, and one trait, that this is a
/// humanoid facing +Z. Every other one of the `looks` is at its mirror image.
[[nodiscard]] Result<Sightings> sightBody(const SurfaceSamples& samples, int looks, neural::Device device);

} // namespace marrow
