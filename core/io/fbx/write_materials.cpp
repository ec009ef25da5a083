#include "core/io/common/text.h"
#include "core/io/common/tidy.h"
#include "core/io/fbx/writer.h"

#include <set>

namespace marrow::io::fbx {
namespace {

/// Readers unpack embedded images into files, so each needs a plain name of its own that ends as its type does.
std::vector<std::string> fileNamesOf(const std::vector<Image>& images) {
    static const std::map<std::string, std::string> unusual{{"image/jpeg", "jpg"},
                                                            {"image/x-tga", "tga"},
                                                            {"image/x-exr", "exr"},
                                                            {"image/vnd-ms.dds", "dds"},
                                                            {"image/vnd.radiance", "hdr"},
                                                            {"image/x-portable-anymap", "ppm"},
                                                            {"image/vnd.adobe.photoshop", "psd"}};
    std::vector<std::string> names;
    std::set<std::string> taken;
    for (const Image& image : images) {
        std::string name = image.name.empty() ? "texture" : image.name;
        std::ranges::replace_if(
            name, [](char letter) { return std::string_view("/\\:*?\"<>|").find(letter) != std::string::npos; }, '_');
        std::string ending = Path(name).extension().string();
        if (ending.size() > 5) ending.clear();
        name.resize(name.size() - ending.size());
        const auto known = unusual.find(image.mimeType);
        if (!image.bytes.empty())
            ending =
                "." + (known == unusual.end() ? image.mimeType.substr(image.mimeType.find('/') + 1) : known->second);
        std::string unique = name + ending;
        for (int copy = 2; !taken.insert(lowered(unique)).second; ++copy)
            unique = name + "_" + std::to_string(copy) + ending;
        names.push_back(unique);
    }
    return names;
}

Id writeVideo(Writer& out, const Image& image, const std::string& file) {
    return out.object("Video", file, "Video", "Clip", [&] {
        out.record("Type", {"Clip"});
        out.record("Properties70", {}, [&] { out.property("Path", "KString", "", {file}); });
        out.record("UseMipMap", {0});
        out.record("Filename", {file});
        out.record("RelativeFilename", {file});
        if (!image.bytes.empty()) out.record("Content", {Writer::Raw{image.bytes}});
    });
}

Id writeTexture(Writer& out, const Texture& texture, const std::string& file) {
    return out.object("Texture", file, "Texture", "", [&] {
        out.record("Type", {"TextureVideoClip"});
        out.record("Version", {202});
        out.record("TextureName", {file + '\0' + "\1Texture"});
        out.record("Properties70", {}, [&] {
            out.property("UVSet", "KString", "", {uvSetName(texture.uvSet)});
            out.property("UseMaterial", "bool", "", {1});
            out.property("WrapModeU", "enum", "", {texture.wrapU == Wrap::Clamp ? 1 : 0});
            out.property("WrapModeV", "enum", "", {texture.wrapV == Wrap::Clamp ? 1 : 0});
            out.property("Translation", "Vector", "A",
                         Vec3(texture.offset.x(), 1 - texture.scale.y() - texture.offset.y(), 0));
            out.property("Scaling", "Vector", "A", Vec3(texture.scale.x(), texture.scale.y(), 1));
        });
        out.record("Media", {file + '\0' + "\1Video"});
        out.record("FileName", {file});
        out.record("RelativeFilename", {file});
    });
}

/// Roughness and metalness go into the Phong properties from which Blender reads them.
Id writeMaterial(Writer& out, const Material& material) {
    const double opacity = material.alphaMode == AlphaMode::Opaque ? 1 : material.baseColour.w();
    const double shininess = 100 * (1 - material.roughness) * (1 - material.roughness);
    return out.object("Material", material.name, "Material", "", [&] {
        out.record("Version", {102});
        out.record("ShadingModel", {"Phong"});
        out.record("MultiLayer", {0});
        out.record("Properties70", {}, [&] {
            out.property("DiffuseColor", "Color", "A", material.baseColour.head<3>());
            out.property("DiffuseFactor", "Number", "A", {1.0});
            out.property("AmbientColor", "Color", "A", Vec3::Zero());
            out.property("EmissiveColor", "Color", "A", material.emission);
            out.property("EmissiveFactor", "Number", "A", {1.0});
            out.property("SpecularColor", "Color", "A", Vec3::Constant(0.2f));
            out.property("SpecularFactor", "Number", "A", {0.25});
            out.property("Shininess", "double", "", {shininess});
            out.property("ShininessExponent", "Number", "A", {shininess});
            out.property("ReflectionFactor", "Number", "A", {material.metallic});
            out.property("TransparentColor", "Color", "A", Vec3::Constant(opacity < 1 ? 1 : 0));
            out.property("TransparencyFactor", "Number", "A", {1 - opacity});
            out.property("Opacity", "double", "", {opacity});
            out.property("BumpFactor", "double", "", {material.normalStrength});
            if (material.metallicRoughnessMap.image >= 0)
                out.property("MetallicRoughness", "Color", "AU", Vec3::Ones());
        });
    });
}

bool alike(const Texture& a, const Texture& b) {
    return a.image == b.image && a.uvSet == b.uvSet && a.wrapU == b.wrapU && a.wrapV == b.wrapV && a.scale == b.scale &&
           a.offset == b.offset;
}

bool exceedsFbx(const Material& material) {
    const Texture& colour = material.baseColourMap;
    return material.metallicRoughnessMap.image >= 0 || !material.gltfExtensions.empty() || colour.rotation != 0 ||
           colour.wrapU == Wrap::Mirror || colour.wrapV == Wrap::Mirror ||
           (colour.image >= 0 && !material.baseColour.head<3>().isOnes());
}

} // namespace

std::vector<Id> writeMaterials(Writer& out, const Export& job) {
    const Scene& scene = *job.rig.scene;
    const auto files = fileNamesOf(scene.images);
    std::vector<Id> materials, textureIds, videos(files.size());
    std::vector<Texture> textures;
    std::vector<std::string> simplified;
    for (Material material : scene.materials) {
        materials.push_back(writeMaterial(out, material));
        if (exceedsFbx(material)) simplified.push_back(material.name);
        if (material.alphaMode != AlphaMode::Opaque && material.opacityMap.image < 0)
            material.opacityMap = material.baseColourMap;
        for (const auto& [property, slot] : mapProperties) {
            const Texture texture = std::exchange(material.*slot, {});
            if (texture.image < 0) continue;
            Id& video = videos[texture.image];
            if (video == 0) video = writeVideo(out, scene.images[texture.image], files[texture.image]);
            const size_t same =
                std::ranges::find_if(textures, [&](const Texture& other) { return alike(texture, other); }) -
                textures.begin();
            if (same == textures.size()) {
                textures.push_back(texture);
                textureIds.push_back(writeTexture(out, texture, files[texture.image]));
                out.connect(video, textureIds.back());
            }
            out.connect(textureIds[same], materials.back(), property);
        }
    }
    if (!simplified.empty())
        job.progress.warn(
            Message::tr("FBX has no standard place for metal-roughness maps, tinted or turned textures and glTF "
                        "extensions, so these materials may look different: %1. GLB keeps them.")
                .arg(listed(simplified)));
    return materials;
}

} // namespace marrow::io::fbx
