#pragma once

#include "core/base/files.h"

namespace marrow::neural {

/// Loads the LibTorch module `file` in a process whose memory is limited, or fails with TooLarge. LibTorch crashes if
/// memory runs out while it loads, and OpenBLAS tries for ever when it cannot have its buffer. So both start only if
/// they fit, and the buffer is taken at once. It serves one product at a time: the caller must run no two at once.
[[nodiscard]] Status loadWithinLimit(const Path& file);

} // namespace marrow::neural
