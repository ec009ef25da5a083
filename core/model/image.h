#pragma once

#include "core/base/result.h"
#include "core/model/scene.h"

#include <cstdint>
#include <optional>

namespace marrow {

/// Eight bits each of red, green, blue and alpha, in rows from the top.
struct Pixels {
    int width = 0, height = 0;
    std::vector<std::uint8_t> rgba;
};

/// Reads PNG, JPEG, WebP, TIFF, TGA, BMP, GIF and PSD. Fails for any other image, and for one whose file was not found.
[[nodiscard]] Result<Pixels> decodeImage(const Image& image);

/// With only the channels that the pixels need: no colour if they are grey, and no alpha if they are opaque.
[[nodiscard]] std::string encodePng(const Pixels& pixels);

/// The type that the content shows, or an empty string if it is no image.
[[nodiscard]] std::string mimeTypeOf(std::string_view bytes);

/// Width and height from the header alone, for the types that `decodeImage` reads.
[[nodiscard]] std::optional<std::array<int, 2>> imageSize(std::string_view bytes);

[[nodiscard]] float linearFromSrgb(float value);
[[nodiscard]] float srgbFromLinear(float value);

} // namespace marrow
