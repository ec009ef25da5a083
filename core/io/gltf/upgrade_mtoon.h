#pragma once

#include "core/io/gltf/file.h"

namespace marrow::io::gltf {

/// Rewrites `materials` from VRM 0.x's `materialProperties`, as VRMC_materials_mtoon and KHR_materials_unlit.
void upgradeMaterials(const Json& properties, Json& materials);

/// A colour as Unity stores it, in linear light. It has `channels` numbers, of which a fourth is alpha.
[[nodiscard]] Json linearColour(const Json& colour, size_t channels);

} // namespace marrow::io::gltf
