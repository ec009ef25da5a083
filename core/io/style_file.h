#pragma once

#include "core/base/files.h"
#include "core/model/style.h"

namespace marrow {

inline constexpr std::string_view styleExtension = ".marrowstyle";

[[nodiscard]] Status writeStyle(const Style& style, const Path& path);
[[nodiscard]] Result<Style> readStyle(const Path& path);

} // namespace marrow
