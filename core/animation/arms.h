#pragma once

#include "core/model/rig.h"

namespace marrow {

/// A humanoid's `clip`, retargeted from `source` on `from`, with its arms made to suit the body. They are held
/// `spacingDegrees` farther out, hands that meet in the source meet, and elbows and hands keep out of the skin.
[[nodiscard]] Clip withArmsFitted(const Clip& clip, const Rig& rig, const Clip& source, const Skeleton& from,
                                  float spacingDegrees, float framesPerSecond);

} // namespace marrow
