#pragma once

#include "core/io/read.h"
#include "core/rigging/style/subject.h"

namespace marrow {

class Networks;

/// A saved style, or a rigged character of any readable format, which is prepared and named after its file.
[[nodiscard]] Result<Style> loadStyle(Networks& networks, const Path& path, const Progress& progress = {},
                                      const ReadOptions& options = {});

/// `rig`, from whose scene `subject` was prepared, with the style's skeleton in place of its own. Its pinned joints
/// stay put and its clips are retargeted. Warns of what cannot be kept.
[[nodiscard]] Result<Rig> restyled(Networks& networks, const Rig& rig, const Subject& subject, const Style& style,
                                   StyleOptions options, const Progress& progress = {});

} // namespace marrow
