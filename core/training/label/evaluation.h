#pragma once

#include "core/base/files.h"

namespace marrow::label {

/// How well the validation rigs under `data` are recognised, with and without their names, as text. `thorough` adds
/// rigs in random placements, rigs without a mesh, and each mistake.
[[nodiscard]] Result<std::string> evaluateLabels(const Path& data, bool thorough);

} // namespace marrow::label
