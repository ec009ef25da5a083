#include "core/model/image.h"

#include "core/model/limits.h"

#include <climits>
#include <memory>
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

namespace marrow {
namespace {

const stbi_uc* unsignedData(std::string_view bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

} // namespace

std::optional<std::array<int, 2>> imageSize(std::string_view bytes) {
    int width = 0, height = 0, channels = 0;
    if (bytes.empty() || bytes.size() > INT_MAX ||
        !stbi_info_from_memory(unsignedData(bytes), countOf(bytes), &width, &height, &channels))
        return std::nullopt;
    return std::array{width, std::abs(height)};
}

std::string mimeTypeOf(std::string_view bytes) {
    using namespace std::string_view_literals;
    static constexpr std::pair<std::string_view, const char*> signatures[] = {{"\x89PNG", "image/png"},
                                                                              {"\xff\xd8\xff", "image/jpeg"},
                                                                              {"GIF8", "image/gif"},
                                                                              {"\xabKTX 20", "image/ktx2"},
                                                                              {"DDS ", "image/vnd-ms.dds"},
                                                                              {"8BPS", "image/vnd.adobe.photoshop"},
                                                                              {"II*\0"sv, "image/tiff"},
                                                                              {"MM\0*"sv, "image/tiff"},
                                                                              {"\x76\x2f\x31\x01", "image/x-exr"},
                                                                              {"#?RADIANCE", "image/vnd.radiance"}};
    for (const auto& [signature, type] : signatures)
        if (bytes.starts_with(signature)) return type;
    if (bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP") return "image/webp";
    if (!imageSize(bytes)) return {};
    if (bytes.starts_with("P")) return "image/x-portable-anymap";
    return bytes.starts_with("BM") ? "image/bmp" : "image/x-tga";
}

Result<Pixels> decodeImage(const Image& image) {
    const auto size = imageSize(image.bytes);
    Pixels pixels;
    std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> data(nullptr, stbi_image_free);
    if (size && std::max((*size)[0], (*size)[1]) <= limits::imageSide) {
        int channels = 0;
        data.reset(stbi_load_from_memory(unsignedData(image.bytes), countOf(image.bytes), &pixels.width, &pixels.height,
                                         &channels, 4));
    }
    if (!data)
        return Error{Problem::Unreadable,
                     Message::tr("The image %1 cannot be decoded. Save it as PNG or JPEG.").arg(image.name)};
    pixels.rgba.assign(data.get(), data.get() + 4 * static_cast<size_t>(pixels.width) * pixels.height);
    return pixels;
}

std::string encodePng(const Pixels& pixels) {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &bytes, pixels.width, pixels.height, 4, pixels.rgba.data(), 4 * pixels.width);
    return bytes;
}

float linearFromSrgb(float value) {
    return value <= 0.04045f ? value / 12.92f : std::pow((value + 0.055f) / 1.055f, 2.4f);
}

float srgbFromLinear(float value) {
    return value <= 0.0031308f ? value * 12.92f : 1.055f * std::pow(value, 1 / 2.4f) - 0.055f;
}

} // namespace marrow
