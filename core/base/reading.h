#pragma once

#include "core/base/files.h"

namespace marrow {

/// Whether this process has read the file at `path` through `readFile`, under whatever name or link.
[[nodiscard]] bool wasRead(const Path& path);

/// Makes `wasRead` true of a file that another process read for this one.
void noteAsRead(const Path& path);

/// As `readFile`, but at most the first `most` bytes, and unknown to `wasRead`: for telling what a file is.
[[nodiscard]] Result<std::string> peekFile(const Path& path, size_t most = std::string::npos);

} // namespace marrow
