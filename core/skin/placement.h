#pragma once

#include "core/base/result.h"
#include "core/skeleton/skeleton.h"
#include "core/volume/volume.h"

namespace marrow {

/// Whether the skeleton belongs in the body that has this volume and these bounds. Fails with Unsuitable if no joint
/// deforms, if the two are at different scales, or if most deforming joints lie outside.
[[nodiscard]] Status checkPlacement(const Skeleton& skeleton, const Volume& volume, const Box& bounds);

} // namespace marrow
