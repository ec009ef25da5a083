#pragma once

#include "core/io/common/model.h"

namespace marrow::io {

/// Runs `read` in a child process with bounded time and memory, so that a fault in a library that it calls costs only
/// a refusal. Warnings, refusals and cancelling work as they would in this process.
[[nodiscard]] Rig readIsolated(Source source, const std::function<Rig(Source)>& read);

} // namespace marrow::io
