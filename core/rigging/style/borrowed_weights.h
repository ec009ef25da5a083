#pragma once

#include "core/rigging/style/apply.h"

namespace marrow {

class Networks;

/// Weights for `scene` on `fit.skeleton`: the example's own wherever its warped surface lies on the character's and
/// faces the same way, fading into ours where it does not.
[[nodiscard]] Result<Weights> borrowedWeights(Networks& networks, const Style& style, const StyleFit& fit,
                                              const Scene& scene, const Shape& shape, const SkinOptions& options,
                                              const Progress& progress = {});

} // namespace marrow
