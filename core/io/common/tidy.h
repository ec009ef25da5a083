#pragma once

#include "core/io/common/model.h"

namespace marrow::io {

/// Refuses meshes that are too large or have indices out of range.
void checkMeshes(const Model& model);

/// Gives the scene its invariants: unit normals, finite attributes, a material for every face or none, names in UTF-8.
/// Refuses positions that are not finite and images that are too large, and warns of missing images.
void tidy(Scene& scene, const Progress& progress);

} // namespace marrow::io
