#pragma once

#include "core/io/common/model.h"

#include <map>

struct aiScene;

namespace marrow::io {

/// Adds the credit, cameras and lights to a model that has its nodes, the first of which is the root.
void readColladaAsset(const aiScene& scene, const std::map<std::string, int>& nodeNamed, Model& model);

} // namespace marrow::io
