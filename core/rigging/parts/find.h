#pragma once

#include "core/model/parts.h"
#include "core/model/rig.h"
#include "core/rigging/parts/survey.h"

namespace marrow {

/// The parts of `rig.scene`, whose Shape is `shape`. A place is flesh unless the survey is sure that it is not. What
/// the Shape left out as debris is still, and the parts of `rig.parts` that the user tagged stay. A part's joint is
/// named by its role, or left for binding to choose. Only a humanoid's flesh has limbs, and a creature is all flesh but
/// for what is still.
[[nodiscard]] Parts partsFrom(const Survey& survey, const Rig& rig, const Shape& shape);

/// The part of each vertex of `shape.surface`.
[[nodiscard]] std::vector<int> partsOnSurface(const Parts& parts, const Scene& scene, const Shape& shape);

} // namespace marrow
