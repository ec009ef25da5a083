#include "core/model/tiff.h"

#include <climits>
#include <cstring>
#include <memory>
#include <tiffio.h>

namespace marrow {
namespace {

/// A TIFF in memory, open for reading.
class Tiff {
public:
    explicit Tiff(std::string_view bytes) : bytes_(bytes) {
        const auto silent = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
        const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                       TIFFOpenOptionsFree);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), silent, nullptr);
        TIFFOpenOptionsSetWarningHandlerExtR(options.get(), silent, nullptr);
        TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), INT_MAX);
        file_.reset(TIFFClientOpenExt(
            "", "rm", this, read, [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; }, seek,
            [](thandle_t) { return 0; }, [](thandle_t own) -> toff_t { return static_cast<Tiff*>(own)->bytes_.size(); },
            nullptr, nullptr, options.get()));
    }

    [[nodiscard]] TIFF* get() const { return file_.get(); }

    [[nodiscard]] std::optional<std::array<int, 2>> size() const {
        std::uint32_t width = 0, height = 0;
        if (!file_ || !TIFFGetField(get(), TIFFTAG_IMAGEWIDTH, &width) ||
            !TIFFGetField(get(), TIFFTAG_IMAGELENGTH, &height) || std::min(width, height) == 0 ||
            std::max(width, height) > INT_MAX)
            return std::nullopt;
        return std::array{static_cast<int>(width), static_cast<int>(height)};
    }

private:
    static tmsize_t read(thandle_t handle, void* to, tmsize_t wanted) {
        Tiff& own = *static_cast<Tiff*>(handle);
        if (own.at_ >= own.bytes_.size() || wanted <= 0) return 0;
        const size_t count = own.bytes_.copy(static_cast<char*>(to), wanted, own.at_);
        own.at_ += count;
        return static_cast<tmsize_t>(count);
    }

    static toff_t seek(thandle_t handle, toff_t offset, int from) {
        Tiff& own = *static_cast<Tiff*>(handle);
        return own.at_ = offset + (from == SEEK_CUR ? own.at_ : from == SEEK_END ? own.bytes_.size() : 0);
    }

    std::string_view bytes_;
    toff_t at_ = 0;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> file_{nullptr, TIFFClose};
};

} // namespace

std::optional<std::array<int, 2>> tiffSize(std::string_view bytes) {
    return Tiff(bytes).size();
}

std::optional<Pixels> decodeTiff(std::string_view bytes) {
    const Tiff tiff(bytes);
    const auto size = tiff.size();
    if (!size) return std::nullopt;
    // libtiff multiplies the colours by their alpha, unless it takes that for done.
    std::uint16_t extras = 0, *kinds = nullptr, multiplied = EXTRASAMPLE_ASSOCALPHA;
    const bool hasAlpha = TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &extras, &kinds) && extras == 1;
    const bool wasMultiplied = hasAlpha && kinds[0] == multiplied;
    if (hasAlpha) TIFFSetField(tiff.get(), TIFFTAG_EXTRASAMPLES, 1, &multiplied);
    const auto [width, height] = *size;
    std::vector<std::uint32_t> packed(static_cast<size_t>(width) * height);
    if (!TIFFReadRGBAImageOriented(tiff.get(), width, height, packed.data(), ORIENTATION_TOPLEFT, 1))
        return std::nullopt;
    Pixels pixels{width, height};
    pixels.rgba.reserve(4 * packed.size());
    for (const std::uint32_t pixel : packed) {
        const std::uint32_t alpha = TIFFGetA(pixel);
        for (const std::uint32_t colour : {TIFFGetR(pixel), TIFFGetG(pixel), TIFFGetB(pixel)})
            pixels.rgba.push_back(wasMultiplied && alpha > 0 ? std::min(255 * colour / alpha, 255U) : colour);
        pixels.rgba.push_back(alpha);
    }
    return pixels;
}

} // namespace marrow
