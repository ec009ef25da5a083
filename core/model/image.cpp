#include "core/model/image.h"

#include "core/model/limits.h"

#include "core/model/tiff.h"

#include <climits>
#include <memory>
#include <png.h>
#include <stb_image.h>
#include <webp/decode.h>

namespace marrow {
namespace {

const stbi_uc* unsignedData(std::string_view bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

bool isTiff(std::string_view bytes) {
    using namespace std::string_view_literals;
    return bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv);
}

bool isWebp(std::string_view bytes) {
    return bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP";
}

std::optional<Pixels> decodeWebp(std::string_view bytes, int width, int height) {
    Pixels pixels{width, height, std::vector<std::uint8_t>(4 * static_cast<size_t>(width) * height)};
    if (!WebPDecodeRGBAInto(unsignedData(bytes), bytes.size(), pixels.rgba.data(), pixels.rgba.size(), 4 * width))
        return std::nullopt;
    return pixels;
}

std::optional<Pixels> decodeOther(std::string_view bytes) {
    Pixels pixels;
    int channels = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> data(
        stbi_load_from_memory(unsignedData(bytes), countOf(bytes), &pixels.width, &pixels.height, &channels, 4),
        stbi_image_free);
    if (!data) return std::nullopt;
    pixels.rgba.assign(data.get(), data.get() + 4 * static_cast<size_t>(pixels.width) * pixels.height);
    return pixels;
}

} // namespace

std::optional<std::array<int, 2>> imageSize(std::string_view bytes) {
    int width = 0, height = 0, channels = 0;
    if (isTiff(bytes)) return tiffSize(bytes);
    if (isWebp(bytes)) {
        if (!WebPGetInfo(unsignedData(bytes), bytes.size(), &width, &height)) return std::nullopt;
        return std::array{width, height};
    }
    if (bytes.empty() || bytes.size() > INT_MAX ||
        !stbi_info_from_memory(unsignedData(bytes), countOf(bytes), &width, &height, &channels))
        return std::nullopt;
    return std::array{width, std::abs(height)};
}

std::string mimeTypeOf(std::string_view bytes) {
    static constexpr std::pair<std::string_view, const char*> signatures[] = {{"\x89PNG", "image/png"},
                                                                              {"\xff\xd8\xff", "image/jpeg"},
                                                                              {"GIF8", "image/gif"},
                                                                              {"\xabKTX 20", "image/ktx2"},
                                                                              {"DDS ", "image/vnd-ms.dds"},
                                                                              {"8BPS", "image/vnd.adobe.photoshop"},
                                                                              {"\x76\x2f\x31\x01", "image/x-exr"},
                                                                              {"#?RADIANCE", "image/vnd.radiance"}};
    for (const auto& [signature, type] : signatures)
        if (bytes.starts_with(signature)) return type;
    if (isTiff(bytes)) return "image/tiff";
    if (isWebp(bytes)) return "image/webp";
    if (!imageSize(bytes)) return {};
    if (bytes.starts_with("P")) return "image/x-portable-anymap";
    return bytes.starts_with("BM") ? "image/bmp" : "image/x-tga";
}

Result<Pixels> decodeImage(const Image& image) {
    const auto size = imageSize(image.bytes);
    std::optional<Pixels> pixels;
    if (size && std::max((*size)[0], (*size)[1]) <= limits::imageSide)
        pixels = isTiff(image.bytes)   ? decodeTiff(image.bytes)
                 : isWebp(image.bytes) ? decodeWebp(image.bytes, (*size)[0], (*size)[1])
                                       : decodeOther(image.bytes);
    if (!pixels)
        return Error{Problem::Unreadable,
                     Message::tr("The image %1 cannot be decoded. Save it as PNG or JPEG.").arg(image.name)};
    return std::move(*pixels);
}

std::string encodePng(const Pixels& pixels) {
    const auto& rgba = pixels.rgba;
    bool hasColour = false, hasAlpha = false;
    for (size_t at = 0; at < rgba.size(); at += 4) {
        hasColour |= rgba[at] != rgba[at + 1] || rgba[at] != rgba[at + 2];
        hasAlpha |= rgba[at + 3] != 255;
    }
    const size_t channels = hasAlpha ? 4 : hasColour ? 3 : 1;
    std::vector<std::uint8_t> rows(rgba.size() / 4 * channels);
    for (size_t pixel = 0; pixel < rgba.size() / 4; ++pixel)
        std::copy_n(&rgba[4 * pixel], channels, &rows[channels * pixel]);
    png_image header{.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(pixels.width),
                     .height = static_cast<png_uint_32>(pixels.height),
                     .format = static_cast<png_uint_32>(hasAlpha    ? PNG_FORMAT_RGBA
                                                        : hasColour ? PNG_FORMAT_RGB
                                                                    : PNG_FORMAT_GRAY),
                     .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string bytes(size, '\0');
    bytes.resize(png_image_write_to_memory(&header, bytes.data(), &size, 0, rows.data(), 0, nullptr) ? size : 0);
    bytes.shrink_to_fit();
    return bytes;
}

float linearFromSrgb(float value) {
    return value <= 0.04045f ? value / 12.92f : std::pow((value + 0.055f) / 1.055f, 2.4f);
}

float srgbFromLinear(float value) {
    return value <= 0.0031308f ? value * 12.92f : 1.055f * std::pow(value, 1 / 2.4f) - 0.055f;
}

} // namespace marrow
