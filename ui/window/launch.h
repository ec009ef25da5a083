#pragma once

#include "core/base/files.h"

namespace marrow {

/// Shows the window, with `file` open unless it is empty, and returns the exit code when it is closed.
[[nodiscard]] int runWindow(int argc, char** argv, const Path& file);

} // namespace marrow
