#include "core/io/common/pictures.h"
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

class MaterialWriter {
public:
    MaterialWriter(Builder& builder, const Scene& scene) : builder_(builder), pictures_(scene.images) {}

    /// Returns how many UV sets the material needs.
    int add(const Material& given) {
        const Material material = pictures_.forGltf(given);
        uvSets_ = 0;
        Json json{{"name", material.name}}, pbr{{"baseColorFactor", arrayOf(material.baseColour)},
                                                {"metallicFactor", material.metallic},
                                                {"roughnessFactor", material.roughness}};
        attach(pbr, "baseColorTexture", material.baseColourMap);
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
        builder_.putExtras(json, {material.extras.properties});
        builder_.add("materials", std::move(json));
        return uvSets_;
    }

    [[nodiscard]] const std::vector<std::string>& lostImages() const { return lost_; }

private:
    Json extensionsOf(const Material& material) {
        Json extensions = carried(material.gltfExtensions);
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
        if (isNew) entry->second = addImage(pictures_[texture.image]);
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
        const auto [known, isNew] = entries_.try_emplace(array + entry.dump(), -1);
        if (isNew) known->second = builder_.add(array, entry);
        return known->second;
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
    Pictures pictures_;
    std::map<int, int> images_;
    std::map<std::string, int> entries_; ///< Samplers and textures, by their JSON.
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
