#pragma once

#include "core/base/result.h"

#include <filesystem>
#include <string_view>

namespace marrow {

using Path = std::filesystem::path;

/// The whole of a regular file.
[[nodiscard]] Result<std::string> readFile(const Path& path);

/// Writes beside `path` and renames, so that the file appears whole or not at all and an earlier one survives a
/// failure. A link is followed and an earlier file's permissions are kept. A pipe or a terminal is simply written to.
[[nodiscard]] Status writeFile(const Path& path, std::string_view bytes);

/// Fails as `writeFile` would for a missing or read-only place, so that a long job need not find that out last.
[[nodiscard]] Status checkWritable(const Path& path);

/// From now on, Ctrl-C and its like end the process only at a moment when `writeFile` has no draft on the disk.
void leaveNoDraftsOnSignals();

/// Where `relative` ("models/x.safetensors", "resources/presets") is installed, found from the running program.
[[nodiscard]] Path dataPath(const Path& relative);

/// The folder above the running program's own: the build tree, or the installation prefix.
[[nodiscard]] Path installPrefix();

} // namespace marrow
