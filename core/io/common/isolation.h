#pragma once

#include "core/io/common/model.h"

namespace marrow::io {

/// Has the program `marrow-reader` read the source, with bounded time and memory, so that a fault in a library that it
/// calls costs only a refusal. Warnings, refusals, sidecars and cancelling work as they would in this process.
[[nodiscard]] Rig readIsolated(Source& source);

/// That program's side: the reply to a request of `readIsolated`, with the rig that `read` gives.
[[nodiscard]] std::string answerIsolated(std::string request, Rig (*read)(Source&));

} // namespace marrow::io
