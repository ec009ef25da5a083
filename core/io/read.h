#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/model/rig.h"

namespace marrow {

/// A model's references reach its own folder tree, and a `textures`, `images` or `sourceimages` folder beside that.
struct ReadOptions {
    std::vector<Path> allowedFolders;               ///< They reach into these too.
    std::function<void(const Path& file)> withheld; ///< Told of each file elsewhere, also when the reading fails.
};

/// Reads a model as a viewer shows it, in its bind pose, with any skeleton, weights and clips that it has. A format
/// that states its axes and units arrives +Y up and in metres. A joint without weight is an End or a Control.
[[nodiscard]] Result<Rig> readRig(const Path& path, const Progress& progress = {}, const ReadOptions& options = {});

/// As `readRig`, for a file that is already in memory. `path` gives its type and the folder of its textures.
[[nodiscard]] Result<Rig> parseRig(std::string bytes, const Path& path, const Progress& progress = {},
                                   const ReadOptions& options = {});

} // namespace marrow
