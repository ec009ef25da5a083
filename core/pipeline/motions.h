#pragma once

#include "core/io/read.h"

namespace marrow {

class Networks;

/// The clips of a file, or the stock clip of that name ("idle", "walk", "wave"), on their own skeleton with its roles.
/// Fails with Unsuitable for a file that has no clip.
[[nodiscard]] Result<Rig> readMotion(Networks& networks, const std::string& fileOrName, const Progress& progress = {},
                                     const ReadOptions& options = {});

/// `rig` with every clip of `motion` retargeted and added, under names that it does not have yet. Both skeletons are
/// recognised first if need be. Fails with Unsuitable, naming the bones, if they cannot be matched.
[[nodiscard]] Result<Rig> withClipsOf(Networks& networks, Rig rig, const Rig& motion, const Progress& progress = {});

} // namespace marrow
