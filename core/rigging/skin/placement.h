#pragma once

#include "core/base/result.h"
#include "core/model/skeleton.h"
#include "core/rigging/skin/surface.h"

namespace marrow {

/// Whether the skeleton belongs in the body. Fails with Unsuitable if no joint
/// deforms, if the two are at different scales, or if most deforming joints lie outside.
[[nodiscard]] Status checkPlacement(const Skeleton& skeleton, const SkinSurface& surface);

} // namespace marrow
