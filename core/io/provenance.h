#pragma once

#include "core/base/files.h"

namespace marrow {

/// Whether Marrow wrote the model at `path`, going by the program that the file names. A project that was saved from
/// the window is the artist's work, and does not count. Looking is not reading, as far as `wasRead` goes.
[[nodiscard]] bool wasWrittenByMarrow(const Path& path);

/// Whether, besides, it has weights.
[[nodiscard]] bool isRigWrittenByMarrow(const Path& path);

} // namespace marrow
