#pragma once

#include "core/base/random.h"
#include "core/geometry/sampling.h"

#include <functional>

namespace marrow::humanoid {

/// Samples of one character, and what a patch network should say of them.
struct Specimen {
    SurfaceSamples cloud;
    std::vector<Vec3> joints;
    std::vector<float> jointWeights;
    std::vector<float> traits;
    bool plain = false; ///< To be shown as it is, with no warp.
};

/// Making a character costs several times as much as learning from it. So each is kept and drawn many times, and one
/// draw in `reuse` adds a new one, in place of the oldest.
class SpecimenPool {
public:
    SpecimenPool(std::function<Specimen(Random&)> make, int reuse) : make_(std::move(make)), reuse_(reuse) {}

    [[nodiscard]] const Specimen& draw(Random& random);

private:
    std::function<Specimen(Random&)> make_;
    int reuse_;
    size_t draws_ = 0, made_ = 0;
    std::vector<Specimen> kept_;
};

/// A random run of `count` samples, and the joints, moved by a similarity that may mirror.
[[nodiscard]] Specimen shown(const Specimen& specimen, int count, const Affine& by, Random& random);

/// Bends a specimen within the unit cube by a random lattice that is symmetric in X (after Lefevre et al., "ARTIST").
void warpByLattice(Specimen& specimen, float strength, Random& random);

} // namespace marrow::humanoid
