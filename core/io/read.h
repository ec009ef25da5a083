#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/model/rig.h"

namespace marrow {

/// Reads a model as a viewer shows it, in its bind pose, with any skeleton, weights and clips that it has. A format
/// that states its axes and units arrives +Y up and in metres. A joint without weight is an End or a Control.
[[nodiscard]] Result<Rig> readRig(const Path& path, const Progress& progress = {});

/// As `readRig`, for a file that is already in memory. `path` gives its type and the folder of its textures.
[[nodiscard]] Result<Rig> parseRig(std::string bytes, const Path& path, const Progress& progress = {});

} // namespace marrow
