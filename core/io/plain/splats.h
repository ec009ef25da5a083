#pragma once

#include "core/model/scene.h"

namespace marrow::io {

/// One Gaussian of a radiance field, as Kerbl et al. 2023 ("3D Gaussian Splatting") store it.
struct Splat {
    Vec3 centre;
    Vec3 harmonic;   ///< Its colour's constant spherical harmonic.
    float logit = 0; ///< Of its opacity.
};

/// Adds the splats to `cloud` as coloured points. The faint ones are haze and floaters, not surface, and are left out.
void addSolidSplats(std::span<const Splat> splats, Mesh& cloud);

} // namespace marrow::io
