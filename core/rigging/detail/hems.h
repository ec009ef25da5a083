#pragma once

#include "core/rigging/detail/hide.h"

namespace marrow::detail {

/// The vertices of a short skirt or of an open coat's tails on a humanoid, which cling so closely that they pass for
/// flesh. They are known by cloth that spans the gap between the thighs and ends in a hem. None of them is `taken`.
[[nodiscard]] std::vector<int> findHemmedCloth(const Hide& hide, const std::vector<bool>& taken);

} // namespace marrow::detail
