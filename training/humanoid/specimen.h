#pragma once

#include "core/base/random.h"
#include "core/geometry/sampling.h"

namespace marrow::humanoid {

/// Samples of one character, and what a patch network should say of them.
struct Specimen {
    SurfaceSamples cloud;
    std::vector<Vec3> joints;
    std::vector<float> jointWeights;
    std::vector<float> traits;
    bool plain = false; ///< To be shown as it is, with no warp.
};

/// A random run of `count` samples, and the joints, moved by a similarity that may mirror.
[[nodiscard]] Specimen shown(const Specimen& specimen, int count, const Affine& by, Random& random);

/// Bends a specimen within the unit cube by a random lattice that is symmetric in X (after Lefevre et al., "ARTIST").
void warpByLattice(Specimen& specimen, float strength, Random& random);

} // namespace marrow::humanoid
