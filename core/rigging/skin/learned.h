#pragma once

#include "core/base/result.h"
#include "core/rigging/skin/features.h"

namespace marrow {

class Networks;

/// Each vertex's weights over its candidates, as the network in `models/skin.safetensors` scores them. The network is
/// so small that it runs here directly, and binding never waits for LibTorch. Fails if the file is missing or damaged.
[[nodiscard]] Result<Field> learnedWeights(Networks& networks, const Features& features, const Reach& reach,
                                           int boneCount);

} // namespace marrow
