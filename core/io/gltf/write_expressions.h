#pragma once

#include "core/io/gltf/builder.h"

namespace marrow::io::gltf {

/// For a rig with a face, adds to a VRMC_vrm object the expressions and the look-at that it does not have yet.
void addExpressions(const Builder& builder, Json& vrm);

} // namespace marrow::io::gltf
