#pragma once

#include "core/io/gltf/builder.h"

namespace marrow::io::gltf {

/// From the coordinates that one of the asset's nodes had in its file to those of the branch `to`.
[[nodiscard]] Affine intoBranch(const Builder& builder, int node, int to);

/// VRMC_springBone: the file's own springs on the nodes as they are now, and then those of `options`. Null if none.
[[nodiscard]] Json springBonesOf(const Builder& builder, Json own, const WriteOptions& options);

} // namespace marrow::io::gltf
