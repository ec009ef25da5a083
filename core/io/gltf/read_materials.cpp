#include "core/io/common/sidecars.h"
#include "core/io/common/text.h"
#include "core/io/gltf/read_scene.h"

namespace marrow::io::gltf {
namespace {

Image readImage(File& file, const Json& json, size_t index) {
    const std::string name = textOr(json, "name", "image_" + std::to_string(index)), uri = textOr(json, "uri");
    if (json.contains("bufferView")) return embeddedImage(name, std::string(file.view(member(json, "bufferView"))));
    if (auto bytes = inlineData(uri)) return embeddedImage(name, std::move(*bytes));
    Image image = loadImage(file.source(), percentDecoded(uri));
    return image.bytes.empty() ? loadImage(file.source(), uri) : image;
}

Wrap wrapOf(size_t code) {
    return code == 33071 ? Wrap::Clamp : code == 33648 ? Wrap::Mirror : Wrap::Repeat;
}

Texture readTexture(const File& file, const Json& info) {
    Texture texture;
    if (!info.contains("index")) return texture;
    const Json& json = file.entry("textures", member(info, "index"));
    for (const Json* owner : {&extension(json, "KHR_texture_basisu"), &extension(json, "EXT_texture_webp"), &json})
        if (owner->contains("source"))
            texture.image = indexBelow(member(*owner, "source"), list(file.root(), "images").size());
    if (json.contains("sampler")) {
        const Json& sampler = file.entry("samplers", member(json, "sampler"));
        texture.wrapU = wrapOf(sizeOr(sampler, "wrapS"));
        texture.wrapV = wrapOf(sizeOr(sampler, "wrapT"));
        texture.pixelated = sizeOr(sampler, "magFilter") == 9728;
    }
    const Json& transform = extension(info, "KHR_texture_transform");
    texture.uvSet = static_cast<int>(sizeOr(transform, "texCoord", sizeOr(info, "texCoord")));
    readNumbers(transform, "scale", {texture.scale.data(), 2});
    readNumbers(transform, "offset", {texture.offset.data(), 2});
    texture.rotation = numberOr(transform, "rotation", 0);
    return texture;
}

void keepExtensions(const File& file, const Json& json, Material& material) {
    Json kept = Json::object();
    for (const auto& item : member(json, "extensions").items()) {
        if (!item.value().is_object()) continue;
        Json& copy = kept[item.key()] = item.value();
        for (auto field = copy.begin(); field != copy.end(); ++field) {
            if (!field.key().ends_with("Texture") || !field->is_object()) continue;
            material.extensionMaps.push_back(readTexture(file, *field));
            (*field)["index"] = material.extensionMaps.size() - 1;
        }
    }
    if (!kept.empty()) material.gltfExtensions = kept.dump();
    material.extras.properties = extrasOf(json).properties;
}

Material readMaterial(const File& file, const Json& json) {
    Material material;
    material.name = textOr(json, "name");
    const Json& pbr = member(json, "pbrMetallicRoughness");
    readNumbers(pbr, "baseColorFactor", {material.baseColour.data(), 4});
    readNumbers(json, "emissiveFactor", {material.emission.data(), 3});
    material.metallic = numberOr(pbr, "metallicFactor", 1);
    material.roughness = numberOr(pbr, "roughnessFactor", 1);
    const std::string mode = textOr(json, "alphaMode");
    material.alphaMode = mode == "MASK" ? AlphaMode::Mask : mode == "BLEND" ? AlphaMode::Blend : AlphaMode::Opaque;
    material.alphaCutoff = numberOr(json, "alphaCutoff", 0.5f);
    material.doubleSided = member(json, "doubleSided") == true;
    material.baseColourMap = readTexture(file, member(pbr, "baseColorTexture"));
    material.metallicRoughnessMap = readTexture(file, member(pbr, "metallicRoughnessTexture"));
    material.normalMap = readTexture(file, member(json, "normalTexture"));
    material.occlusionMap = readTexture(file, member(json, "occlusionTexture"));
    material.emissionMap = readTexture(file, member(json, "emissiveTexture"));
    material.specularMap = readTexture(file, member(extension(json, "KHR_materials_specular"), "specularColorTexture"));
    material.normalStrength = numberOr(member(json, "normalTexture"), "scale", 1);
    material.occlusionStrength = numberOr(member(json, "occlusionTexture"), "strength", 1);
    if (const Json& glossy = extension(json, "KHR_materials_pbrSpecularGlossiness"); glossy.is_object()) {
        readNumbers(glossy, "diffuseFactor", {material.baseColour.data(), 4});
        material.baseColourMap = readTexture(file, member(glossy, "diffuseTexture"));
        material.metallic = 0;
        material.roughness = 1 - numberOr(glossy, "glossinessFactor", 1);
    }
    keepExtensions(file, json, material);
    return material;
}

} // namespace

void readMaterials(File& file, Model& model) {
    for (const Json& image : list(file.root(), "images"))
        model.images.push_back(readImage(file, image, model.images.size()));
    for (const Json& material : list(file.root(), "materials")) model.materials.push_back(readMaterial(file, material));
}

} // namespace marrow::io::gltf
