#pragma once

#include "core/base/files.h"
#include "core/model/style.h"

namespace marrow {

inline constexpr std::string_view styleExtension = ".marrowstyle";

[[nodiscard]] Status writeStyle(const Style& style, const Path& path);
[[nodiscard]] Result<Style> readStyle(const Path& path);

/// The content of a style file, for a project to keep. `source` names it in errors.
[[nodiscard]] std::string styleBytes(const Style& style);
[[nodiscard]] Result<Style> styleFromBytes(std::string_view bytes, const Path& source);

} // namespace marrow
