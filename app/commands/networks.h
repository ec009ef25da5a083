#pragma once

#include "core/base/result.h"
#include "core/neural/networks.h"

namespace marrow::cli {

/// Starts loading LibTorch for a command that is sure to need it. Fails if CUDA is wanted and there is none, or if a
/// memory limit on the process leaves too little room.
[[nodiscard]] Status startNetworks(const Networks& networks);

/// For a command that may need no network: fails only if CUDA is wanted and there is none.
[[nodiscard]] Status checkDevice(const Networks& networks);

} // namespace marrow::cli
