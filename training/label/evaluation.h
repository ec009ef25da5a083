#pragma once

#include "core/base/files.h"
#include "core/neural/networks.h"

namespace marrow::label {

/// How well the validation rigs under `data` are recognised, with and without their names, as text. `thorough` adds
/// rigs in random placements, rigs without a mesh, and each mistake.
[[nodiscard]] Result<std::string> evaluateLabels(Networks& networks, const Path& data, bool thorough);

} // namespace marrow::label
