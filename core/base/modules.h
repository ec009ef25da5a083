#pragma once

#include "core/base/files.h"

namespace marrow {

/// The address of `symbol` in a shared library that is loaded now and stays loaded. Heavy dependencies live in such
/// modules, so that a job which does not need one never waits for it. `file` is under `lib/marrow`, unless absolute.
[[nodiscard]] Result<void*> moduleSymbol(const Path& file, const char* symbol);

/// The same for one of the system's own libraries, or null.
[[nodiscard]] void* systemSymbol(const char* library, const char* symbol);

} // namespace marrow
