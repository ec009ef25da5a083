#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/rig/rig.h"

namespace marrow {

/// Writes the format that the extension names, whole or not at all. Warns of whatever the format cannot hold.
[[nodiscard]] Status writeRig(const Rig& rig, const Path& path, const Progress& progress = {});

} // namespace marrow
