#pragma once

#include "core/model/image.h"

namespace marrow {

/// Of a TIFF's first picture. Each gives nothing for a file that libtiff cannot read.
[[nodiscard]] std::optional<std::array<int, 2>> tiffSize(std::string_view bytes);
[[nodiscard]] std::optional<Pixels> decodeTiff(std::string_view bytes);

} // namespace marrow
