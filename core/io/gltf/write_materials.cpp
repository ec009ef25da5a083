#include "core/io/common/tidy.h"
#include "core/io/gltf/builder.h"
#include "core/model/image.h"

namespace marrow::io::gltf {
namespace {

int wrapCode(Wrap wrap) {
    return wrap == Wrap::Clamp ? 33071 : wrap == Wrap::Mirror ? 33648 : 10497;
}

/// The extension through which glTF holds a type of image other than PNG and JPEG, if there is one.
const char* extensionFor(const std::string& mimeType) {
    return mimeType == "image/webp" ? "EXT_texture_webp" : mimeType == "image/ktx2" ? "KHR_texture_basisu" : nullptr;
}

/// glTF keeps opacity in the base colour's alpha. The mask gives its own alpha if it has one, or else its grey.
std::optional<Image> withOpacity(const Image* colour, const Image& opacity) {
    const auto mask = decodeImage(opacity);
    if (!mask) return std::nullopt;
    auto pixels = colour ? decodeImage(*colour)
                         : Pixels{mask->width, mask->height, std::vector<std::uint8_t>(mask->rgba.size(), 255)};
    if (!pixels) return std::nullopt;
    size_t channel = 1;
    for (size_t at = 3; at < mask->rgba.size(); at += 4)
        if (mask->rgba[at] < 255) channel = 3;
    const size_t width = pixels->width, height = pixels->height;
    for (size_t y = 0; y < height; ++y)
        for (size_t x = 0; x < width; ++x)
            pixels->rgba[4 * (y * width + x) + 3] =
                mask->rgba[4 * (y * mask->height / height * mask->width + x * mask->width / width) + channel];
    return Image{(colour ? colour : &opacity)->name, "image/png", encodePng(*pixels)};
}

class MaterialWriter {
public:
    MaterialWriter(Builder& builder, const Scene& scene) : builder_(builder), scene_(scene) {}

    /// Returns how many UV sets the material needs.
    int add(const Material& material) {
        uvSets_ = 0;
        Json json{{"name", material.name}}, pbr{{"baseColorFactor", arrayOf(material.baseColour)},
                                                {"metallicFactor", material.metallic},
                                                {"roughnessFactor", material.roughness}};
        attachBaseColour(pbr, material);
        attach(pbr, "metallicRoughnessTexture", material.metallicRoughnessMap);
        json["pbrMetallicRoughness"] = std::move(pbr);
        if (attach(json, "normalTexture", material.normalMap)) json["normalTexture"]["scale"] = material.normalStrength;
        if (attach(json, "occlusionTexture", material.occlusionMap))
            json["occlusionTexture"]["strength"] = material.occlusionStrength;
        attach(json, "emissiveTexture", material.emissionMap);
        if (!material.emission.isZero(0)) json["emissiveFactor"] = arrayOf(material.emission);
        if (material.alphaMode != AlphaMode::Opaque)
            json["alphaMode"] = material.alphaMode == AlphaMode::Mask ? "MASK" : "BLEND";
        if (material.alphaMode == AlphaMode::Mask) json["alphaCutoff"] = material.alphaCutoff;
        if (material.doubleSided) json["doubleSided"] = true;
        if (Json extensions = extensionsOf(material); !extensions.empty()) json["extensions"] = std::move(extensions);
        builder_.add("materials", std::move(json));
        return uvSets_;
    }

    [[nodiscard]] const std::vector<std::string>& lostImages() const { return lost_; }

private:
    void attachBaseColour(Json& pbr, const Material& material) {
        const int colour = material.baseColourMap.image, opacity = material.opacityMap.image;
        if (opacity >= 0 && opacity != colour) {
            const auto [entry, isNew] = merged_.try_emplace({colour, opacity}, -1);
            if (isNew) {
                const auto merged = withOpacity(colour < 0 ? nullptr : &scene_.images[colour], scene_.images[opacity]);
                entry->second = addImage(merged.value_or(Image{scene_.images[opacity].name}));
            }
            if (entry->second >= 0) {
                pbr["baseColorTexture"] =
                    infoOf(colour < 0 ? material.opacityMap : material.baseColourMap, entry->second);
                return;
            }
        }
        attach(pbr, "baseColorTexture", material.baseColourMap);
    }

    Json extensionsOf(const Material& material) {
        Json extensions = Json::parse(material.gltfExtensions, nullptr, false);
        if (!extensions.is_object()) extensions = Json::object();
        for (Json& settings : extensions) {
            const Json given = settings;
            for (const auto& field : given.items()) {
                if (!field.key().ends_with("Texture") || !field.value().is_object()) continue;
                settings.erase(field.key());
                const int map = indexBelow(member(field.value(), "index"), material.extensionMaps.size());
                if (attach(settings, field.key(), material.extensionMaps[map]) && field.value().contains("scale"))
                    settings[field.key()]["scale"] = field.value()["scale"];
            }
        }
        if (Json specular; !extensions.contains("KHR_materials_specular") &&
                           attach(specular, "specularColorTexture", material.specularMap))
            extensions["KHR_materials_specular"] = specular;
        for (const auto& item : extensions.items()) builder_.useExtension(item.key());
        return extensions;
    }

    bool attach(Json& owner, const std::string& slot, const Texture& texture) {
        if (texture.image < 0) return false;
        const auto [entry, isNew] = images_.try_emplace(texture.image, -1);
        if (isNew) entry->second = addImage(scene_.images[texture.image]);
        if (entry->second >= 0) owner[slot] = infoOf(texture, entry->second);
        return entry->second >= 0;
    }

    /// Returns -1 for an image that glTF cannot hold and that cannot be converted.
    int addImage(const Image& image) {
        if (image.mimeType == "image/png" || image.mimeType == "image/jpeg" || extensionFor(image.mimeType))
            return builder_.add("images", {{"name", image.name},
                                           {"mimeType", image.mimeType},
                                           {"bufferView", builder_.addView(image.bytes, Target::None)}});
        if (const auto pixels = decodeImage(image)) return addImage({image.name, "image/png", encodePng(*pixels)});
        lost_.push_back(image.name);
        return -1;
    }

    int addOnce(const char* array, const Json& entry) {
        const Json& entries = builder_.root[array];
        const auto found = std::find(entries.begin(), entries.end(), entry);
        return found == entries.end() ? builder_.add(array, entry) : static_cast<int>(found - entries.begin());
    }

    Json infoOf(const Texture& texture, int image) {
        constexpr int mostUvSets = 8;
        const int uvSet = texture.uvSet < mostUvSets ? texture.uvSet : 0;
        uvSets_ = std::max(uvSets_, uvSet + 1);
        Json json{{"sampler", addOnce("samplers", {{"wrapS", wrapCode(texture.wrapU)},
                                                   {"wrapT", wrapCode(texture.wrapV)},
                                                   {"magFilter", texture.pixelated ? 9728 : 9729},
                                                   {"minFilter", texture.pixelated ? 9984 : 9987}})}};
        const char* through = extensionFor(textOr(builder_.root["images"][image], "mimeType"));
        if (through) builder_.useExtension(through, true);
        (through ? json["extensions"][through] : json)["source"] = image;
        Json info{{"index", addOnce("textures", json)}, {"texCoord", uvSet}};
        if (texture.scale.isOnes(0) && texture.offset.isZero(0) && texture.rotation == 0) return info;
        builder_.useExtension("KHR_texture_transform");
        info["extensions"]["KHR_texture_transform"] = {
            {"scale", arrayOf(texture.scale)}, {"rotation", texture.rotation}, {"offset", arrayOf(texture.offset)}};
        return info;
    }

    Builder& builder_;
    const Scene& scene_;
    std::map<int, int> images_;
    std::map<std::pair<int, int>, int> merged_;
    std::vector<std::string> lost_;
    int uvSets_ = 0;
};

} // namespace

std::vector<int> addMaterials(Builder& builder, const Export& job) {
    MaterialWriter writer(builder, *job.rig.scene);
    std::vector<int> uvSetsNeeded;
    for (const Material& material : job.rig.scene->materials) uvSetsNeeded.push_back(writer.add(material));
    if (!writer.lostImages().empty())
        job.progress.warn(
            Message::tr("These textures are missing or of a type that glTF cannot hold, and were left out: %1.")
                .arg(listed(writer.lostImages())));
    return uvSetsNeeded;
}

} // namespace marrow::io::gltf
