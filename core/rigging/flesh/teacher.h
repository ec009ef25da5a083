#pragma once

#include "core/model/tissue.h"
#include "core/rigging/flesh/body.h"
#include "core/rigging/flesh/lessons.h"

namespace marrow::flesh {

/// Where a joint is thinner than this share of the body's size, the lattice is too coarse for it.
inline constexpr float leastSimulatedGirth = 0.009f;

/// The body's flesh, simulated in each pose. Muscles swell under the skin, dual quaternions carry the detail that is
/// finer than the lattice, and the lattice moves the result to where elastic flesh comes to rest. Rigid parts move as
/// their weights say, and hair and cloth ride on the flesh beside them. The lessons hold on to `body`.
[[nodiscard]] Result<Lessons> simulated(const Body& body, const Shape& shape, const Ranges& ranges,
                                        const Tissue& tissue, std::vector<Pose> poses, const Progress& progress = {});

} // namespace marrow::flesh
