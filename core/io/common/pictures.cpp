#include "core/io/common/pictures.h"

#include "core/io/common/model.h"

#include <numeric>

namespace marrow::io {
namespace {

/// Where glTF keeps each. A grey picture has the same in all three, and a packed one is often plugged in as it is.
constexpr int occlusionChannel = 0, roughnessChannel = 1, metalChannel = 2, alphaChannel = 3;

std::uint8_t byteOf(float share) {
    return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0f, 1.0f)));
}

/// But for the noise of JPEG.
bool isGrey(const Pixels& pixels) {
    size_t coloured = 0;
    for (size_t at = 0; at < pixels.rgba.size(); at += 4) {
        const auto [least, most] = std::minmax({pixels.rgba[at], pixels.rgba[at + 1], pixels.rgba[at + 2]});
        coloured += most - least > 24;
    }
    return coloured <= pixels.rgba.size() / 4 / 10;
}

/// Each side is enlarged to the other picture's, if that is longer.
void enlargeTo(Pixels& pixels, const Pixels& other) {
    const size_t width = std::max(pixels.width, other.width), height = std::max(pixels.height, other.height);
    if (4 * width * height == pixels.rgba.size()) return;
    std::vector<std::uint8_t> rgba(4 * width * height);
    for (size_t y = 0; y < height; ++y)
        for (size_t x = 0; x < width; ++x)
            std::copy_n(&pixels.rgba[4 * (y * pixels.height / height * pixels.width + x * pixels.width / width)], 4,
                        &rgba[4 * (y * width + x)]);
    pixels = {static_cast<int>(width), static_cast<int>(height), std::move(rgba)};
}

void copyChannel(Pixels from, int source, Pixels& to, int target) {
    enlargeTo(from, to);
    enlargeTo(to, from);
    for (size_t at = 0; at < to.rgba.size(); at += 4) to.rgba[at + target] = from.rgba[at + source];
}

void fillChannel(Pixels& pixels, int channel) {
    for (size_t at = channel; at < pixels.rgba.size(); at += 4) pixels.rgba[at] = 255;
}

template <class Function>
void mapChannel(Pixels& pixels, int channel, const Function& change) {
    std::array<std::uint8_t, 256> table{};
    for (int value = 0; value < 256; ++value) table[value] = byteOf(change(static_cast<float>(value) / 255));
    for (size_t at = channel; at < pixels.rgba.size(); at += 4) pixels.rgba[at] = table[pixels.rgba[at]];
}

/// A height map has no unit. A step from black to white is taken to be four pixels high.
void normalsFromHeights(Pixels& pixels) {
    constexpr float pixelsHigh = 4;
    const Pixels heights = pixels;
    const auto height = [&](int x, int y) {
        const size_t row = (y + heights.height) % heights.height, column = (x + heights.width) % heights.width;
        return static_cast<float>(heights.rgba[4 * (row * heights.width + column) + 1]) / 255 * pixelsHigh;
    };
    std::uint8_t* pixel = pixels.rgba.data();
    for (int y = 0; y < pixels.height; ++y) {
        for (int x = 0; x < pixels.width; ++x, pixel += 4) {
            // Rows run down the picture, and green points up it.
            const Vec3 normal =
                Vec3(height(x - 1, y) - height(x + 1, y), height(x, y + 1) - height(x, y - 1), 2).normalized();
            for (int axis = 0; axis < 3; ++axis) pixel[axis] = byteOf((normal[axis] + 1) / 2);
            pixel[alphaChannel] = 255;
        }
    }
}

std::string stemOf(const std::string& name) {
    const size_t dot = name.rfind('.');
    return name.empty()                                                    ? "texture"
           : dot != std::string::npos && dot > 0 && name.size() - dot <= 5 ? name.substr(0, dot)
                                                                           : name;
}

} // namespace

void settleMaps(Material& material, const std::vector<Image>& images) {
    const auto isFound = [&](const Texture& map) { return map.image >= 0 && !images[map.image].bytes.empty(); };
    if (isFound(material.roughnessMap)) material.roughness = 1;
    if (isFound(material.metallicMap)) material.metallic = 1;
    if (material.occlusionMap.image == material.baseColourMap.image) material.occlusionMap = {};
}

void tellHeightsFromNormals(std::vector<Material>& materials, const std::vector<Image>& images, Budget& budget) {
    std::map<int, bool> areHeights;
    for (Material& material : materials) {
        if (material.heightMap.image < 0) continue;
        const auto [entry, isNew] = areHeights.try_emplace(material.heightMap.image, false);
        if (const auto size = imageSize(images[entry->first].bytes); isNew && size) {
            budget.addBytes(4.0 * (*size)[0] * (*size)[1]);
            const auto pixels = decodeImage(images[entry->first]);
            entry->second = pixels && isGrey(*pixels);
        }
        if (entry->second) continue;
        if (material.normalMap.image < 0) {
            material.normalMap = material.heightMap;
            material.normalStrength = material.heightStrength;
        }
        material.heightMap = {};
    }
}

const Image& Pictures::operator[](int image) const {
    return image < countOf(given_) ? given_[image] : made_[image - given_.size()];
}

const Pixels* Pictures::decoded(int image) {
    if (lastDecoded_.first != image) {
        auto pixels = decodeImage((*this)[image]);
        lastDecoded_ = {image, pixels ? std::move(*pixels) : Pixels{}};
    }
    return lastDecoded_.second.rgba.empty() ? nullptr : &lastDecoded_.second;
}

int Pictures::made(int image, const std::string& recipe, const std::string& ending,
                   const std::function<bool(Pixels&)>& change) {
    if (image < 0) return -1;
    const auto [entry, isNew] = recipes_.try_emplace({image, ending + recipe}, -1);
    if (!isNew || !decoded(image)) return entry->second;
    Pixels pixels = *decoded(image);
    if (!change(pixels)) return -1;
    made_.push_back({stemOf((*this)[image].name) + ending + ".png", "image/png", encodePng(pixels)});
    return entry->second = countOf(given_) + countOf(made_) - 1;
}

bool Pictures::extract(Texture& map, int channel, float factor, bool inverted, const std::string& ending) {
    const int image = made(map.image, std::to_string(factor) + (inverted ? "-" : "+"), ending, [&](Pixels& pixels) {
        mapChannel(pixels, channel, [&](float value) { return factor * (inverted ? 1 - value : value); });
        for (size_t at = 0; at < pixels.rgba.size(); at += 4)
            std::fill_n(&pixels.rgba[at], 3, +pixels.rgba[at + channel]);
        fillChannel(pixels, alphaChannel);
        return true;
    });
    if (image >= 0) map.image = image;
    return image >= 0;
}

bool Pictures::tint(Texture& map, const Vec4& factors) {
    if (map.image < 0 || factors.isOnes(2e-3f)) return false;
    constexpr size_t mostPixels = size_t{1} << 29; // Or a picture with thousands of tints would take hours.
    const std::string recipe =
        std::accumulate(factors.begin(), factors.end(), std::string(), [](auto text, float factor) {
            return text + std::to_string(byteOf(srgbFromLinear(factor))) + " ";
        });
    if (tintedPixels_ > mostPixels && !recipes_.contains({map.image, "_tinted" + recipe})) {
        ++untinted_;
        return false;
    }
    const int image = made(map.image, recipe, "_tinted", [&](Pixels& pixels) {
        tintedPixels_ += pixels.rgba.size() / 4;
        for (int channel = 0; channel < 3; ++channel)
            mapChannel(pixels, channel,
                       [&](float value) { return srgbFromLinear(factors[channel] * linearFromSrgb(value)); });
        mapChannel(pixels, alphaChannel, [&](float value) { return factors.w() * value; });
        return true;
    });
    if (image >= 0) map.image = image;
    return image >= 0;
}

/// The strength of a normal map scales its slopes, as that of a height map does.
void Pictures::addNormals(Material& material) {
    if (material.normalMap.image >= 0) return;
    const int image = made(material.heightMap.image, "", "_normal", [](Pixels& pixels) {
        normalsFromHeights(pixels);
        return true;
    });
    if (image < 0) return;
    material.normalMap = material.heightMap;
    material.normalMap.image = image;
    material.normalStrength = material.heightStrength;
}

void Pictures::packRoughnessAndMetal(Material& material) {
    const auto usable = [&](const Texture& map) {
        return map.image >= 0 && imageSize((*this)[map.image].bytes) ? map.image : -1;
    };
    const int roughness = usable(material.roughnessMap), metal = usable(material.metallicMap);
    if (material.metallicRoughnessMap.image >= 0 || (roughness < 0 && metal < 0)) return;
    Texture packed = roughness >= 0 ? material.roughnessMap : material.metallicMap;
    const bool gloss = roughness >= 0 && material.roughnessMapIsGloss;
    if (gloss || !(roughness == metal || (metal < 0 && material.metallic == 0))) {
        const std::string recipe = std::to_string(roughness) + (gloss ? "-" : "+") + std::to_string(metal);
        packed.image = made(packed.image, recipe, "_packed", [&](Pixels& pixels) {
            if (gloss) mapChannel(pixels, roughnessChannel, [](float value) { return 1 - value; });
            if (roughness < 0) fillChannel(pixels, roughnessChannel);
            if (metal >= 0 && decoded(metal))
                copyChannel(*decoded(metal), metalChannel, pixels, metalChannel);
            else
                fillChannel(pixels, metalChannel);
            for (const int unused : {occlusionChannel, alphaChannel}) fillChannel(pixels, unused);
            return true;
        });
    }
    material.metallicRoughnessMap = packed;
}

void Pictures::unpackRoughnessAndMetal(Material& material) {
    const Texture packed = std::exchange(material.metallicRoughnessMap, {});
    const auto bake = [&](Texture& map, int channel, float& factor, bool inverted, const char* ending) {
        if (packed.image >= 0) map = factor > 0 ? packed : Texture{};
        if (map.image < 0) return;
        const bool isReady = packed.image < 0 && factor == 1 && !inverted;
        if (isReady || extract(map, channel, factor, inverted, ending))
            factor = 1;
        else if (packed.image >= 0)
            map = {};
    };
    bake(material.roughnessMap, roughnessChannel, material.roughness, material.roughnessMapIsGloss, "_roughness");
    bake(material.metallicMap, metalChannel, material.metallic, false, "_metallic");
    material.roughnessMapIsGloss = false;
    if (packed.image < 0) return;
    // Without its map, glTF's usual factor would make it all metal.
    if (material.metallicMap.image < 0 && material.metallic == 1) material.metallic = 0;
    if (material.occlusionMap.image == packed.image)
        extract(material.occlusionMap, occlusionChannel, 1, false, "_occlusion");
}

/// The mask gives its own alpha if it has one, or else its grey.
void Pictures::mergeOpacity(Material& material) {
    const Texture opacity = material.opacityMap;
    const int colour = material.baseColourMap.image;
    if (opacity.image < 0 || opacity.image == colour) return;
    const int image = made(opacity.image, std::to_string(colour), "_colour", [&](Pixels& pixels) {
        if (colour >= 0 && !decoded(colour)) return false;
        Pixels mask = std::exchange(pixels, colour >= 0 ? *decoded(colour) : Pixels{1, 1, {255, 255, 255, 255}});
        int channel = 1;
        for (size_t at = alphaChannel; at < mask.rgba.size(); at += 4)
            if (mask.rgba[at] < 255) channel = alphaChannel;
        copyChannel(std::move(mask), channel, pixels, alphaChannel);
        return true;
    });
    if (image < 0) return;
    if (colour < 0) material.baseColourMap = opacity;
    material.baseColourMap.image = image;
    material.opacityMap = {};
}

Material Pictures::forGltf(Material material) {
    packRoughnessAndMetal(material);
    mergeOpacity(material);
    addNormals(material);
    return material;
}

Material Pictures::forFbx(Material material) {
    unpackRoughnessAndMetal(material);
    addNormals(material);
    const bool isClear = material.alphaMode != AlphaMode::Opaque;
    const bool hasOwnOpacity =
        material.opacityMap.image >= 0 && material.opacityMap.image != material.baseColourMap.image;
    Vec4 factors = material.baseColour;
    if (!isClear || hasOwnOpacity) factors.w() = 1;
    if (tint(material.baseColourMap, factors))
        material.baseColour = {1, 1, 1, isClear && !hasOwnOpacity ? 1 : material.baseColour.w()};
    if (!hasOwnOpacity && (isClear || material.opacityMap.image >= 0)) material.opacityMap = material.baseColourMap;
    if (const float strength = material.emission.maxCoeff(); strength > 0)
        if (tint(material.emissionMap, (material.emission / strength).homogeneous()))
            material.emission.setConstant(strength);
    for (Texture* map : texturesOf(material)) {
        if (map->image < 0 ||
            ((*this)[map->image].mimeType != "image/webp" && (*this)[map->image].mimeType != "image/gif"))
            continue;
        if (const int image = made(map->image, "", "", [](Pixels&) { return true; }); image >= 0) map->image = image;
    }
    return material;
}

} // namespace marrow::io
