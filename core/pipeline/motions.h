#pragma once

#include "core/io/read.h"

#include <limits>

namespace marrow {

class Networks;

/// What is done to a clip as it is added, in this order.
struct ClipOptions {
    float fromSeconds = 0, toSeconds = std::numeric_limits<float>::infinity(); ///< The part that is kept.
    bool mirror = false;
    bool loop = false; ///< Ease its end into its start.
    float speed = 1;
    float armSpacingDegrees = 0; ///< How much farther out a humanoid holds its arms.
    bool rootMotion = false;     ///< Travel goes on the root, and a built-in clip leaves its spot.

    bool operator==(const ClipOptions&) const = default;
};

/// The built-in clips that can be made for a rig with roles, the one that shows it best first.
[[nodiscard]] std::vector<std::string> builtInClipNames(const Rig& rig);

/// The clips of a file, on their own skeleton with its roles. For the name of a built-in clip, which is only made once
/// the body is known, it is a clip of that name without tracks or skeleton. Fails with Unsuitable for a file that has
/// no clip.
[[nodiscard]] Result<Rig> readMotion(Networks& networks, const std::string& fileOrName, const Progress& progress = {},
                                     const ReadOptions& options = {});

/// `rig` with every clip of `motion` fitted to it and added, under names that it does not have yet. Both skeletons are
/// recognised first if need be. Fails with Unsuitable, naming the bones, if they cannot be matched.
[[nodiscard]] Result<Rig> withClipsOf(Networks& networks, Rig rig, const Rig& motion, const Progress& progress = {},
                                      const ClipOptions& options = {});

} // namespace marrow
