#pragma once

#include "core/base/result.h"
#include "core/rigging/skin/features.h"

namespace marrow {

class Networks;

/// Each vertex's weights over its candidates, as the network in `models/skin.safetensors` scores them. It runs on a
/// few hundred vertices at a time, so its memory is bounded and its bytes do not depend on the thread count.
[[nodiscard]] Result<Field> learnedWeights(Networks& networks, const Features& features, const Reach& reach,
                                           int boneCount);

} // namespace marrow
