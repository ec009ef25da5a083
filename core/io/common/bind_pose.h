#pragma once

#include "core/io/common/model.h"

namespace marrow::io {

/// Each node's transform to the world in the bind pose. `order` lists the nodes with parents first.
[[nodiscard]] std::vector<Affine> bindFramesOf(const Model& model, const std::vector<int>& order);

} // namespace marrow::io
