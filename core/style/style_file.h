#pragma once

#include "core/base/files.h"
#include "core/style/style.h"

namespace marrow {

inline constexpr std::string_view styleExtension = ".marrowstyle";

[[nodiscard]] Status writeStyle(const Style& style, const Path& path);
[[nodiscard]] Result<Style> readStyle(const Path& path);

/// A saved style, or a rigged character of any readable format, which is prepared and named after its file.
[[nodiscard]] Result<Style> loadStyle(const Path& path, neural::Device device = neural::Device::Auto,
                                      const Progress& progress = {});

} // namespace marrow
