#pragma once

#include "core/base/result.h"
#include "core/neural/backend.h"

namespace marrow::cli {

/// Starts loading LibTorch for a command that is sure to need it. Fails if `device` is CUDA and there is none, or if a
/// memory limit on the process leaves too little room. Under such a limit it may lower the thread count.
[[nodiscard]] Status startNetworks(neural::Device device);

/// For a command that may need no network: fails only if `device` is CUDA and there is none.
[[nodiscard]] Status checkDevice(neural::Device device);

} // namespace marrow::cli
