#pragma once

#include "core/base/result.h"

#include <filesystem>
#include <string_view>

namespace marrow {

using Path = std::filesystem::path;

/// The whole of a regular file.
[[nodiscard]] Result<std::string> readFile(const Path& path);

/// Writes beside `path` and renames, so that the file appears whole or not at all and an earlier one survives a
/// failure.
[[nodiscard]] Status writeFile(const Path& path, std::string_view bytes);

/// Where `relative` ("models/x.safetensors", "resources/presets") is installed, found from the running program.
[[nodiscard]] Path dataPath(const Path& relative);

/// The folder above the running program's own: the build tree, or the installation prefix.
[[nodiscard]] Path installPrefix();

} // namespace marrow
