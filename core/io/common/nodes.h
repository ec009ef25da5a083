#pragma once

#include "core/io/common/hierarchy.h"

namespace marrow::io {

/// The model's asset, with its nodes in the bind pose.
[[nodiscard]] Asset assetOf(const Model& model, const Hierarchy& hierarchy);

/// Sets each mesh's `hidden`, from its node or from a name such as "Body_LOD1".
void markHidden(Scene& scene);

/// The usual frame rate on whose frames nearly all keys lie; 0 if there is none, or too few keys to tell.
[[nodiscard]] float frameRateOfKeys(const std::vector<Clip>& clips);

} // namespace marrow::io
