#include "core/io/common/pictures.h"
#include "core/io/common/text.h"
#include "core/io/fbx/properties.h"
#include "core/io/fbx/writer.h"

#include <charconv>

namespace marrow::io::fbx {
namespace {

/// Blender takes Bump for normals too, and keeps the later of the two.
constexpr std::pair<const char*, Texture Material::*> mapProperties[] = {
    {"DiffuseColor", &Material::baseColourMap},  {"Bump", &Material::heightMap},
    {"NormalMap", &Material::normalMap},         {"EmissiveColor", &Material::emissionMap},
    {"SpecularColor", &Material::specularMap},   {"TransparentColor", &Material::opacityMap},
    {"AmbientColor", &Material::occlusionMap},   {"ShininessExponent", &Material::roughnessMap},
    {"ReflectionFactor", &Material::metallicMap}};

/// Readers unpack embedded images into files, so each needs a plain name of its own that ends as its type does.
class FileNames {
public:
    std::string add(const Image& image) {
        static const std::map<std::string, std::string> unusual{{"image/jpeg", "jpg"},
                                                                {"image/tiff", "tif"},
                                                                {"image/x-tga", "tga"},
                                                                {"image/x-exr", "exr"},
                                                                {"image/vnd-ms.dds", "dds"},
                                                                {"image/vnd.radiance", "hdr"},
                                                                {"image/x-portable-anymap", "ppm"},
                                                                {"image/vnd.adobe.photoshop", "psd"}};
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
        for (int& copies = copies_[lowered(unique)]; !taken_.insert(lowered(unique)).second;)
            unique = name + "_" + std::to_string(++copies + 1) + ending;
        return unique;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> copies_;
};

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

Id writeTexture(Writer& out, const Texture& texture, const std::string& file, const std::string& uvSet) {
    return out.object("Texture", file, "Texture", "", [&] {
        out.record("Type", {"TextureVideoClip"});
        out.record("Version", {202});
        out.record("TextureName", {file + '\0' + "\1Texture"});
        out.record("Properties70", {}, [&] {
            out.property("UVSet", "KString", "", {uvSet});
            out.property("UseMaterial", "bool", "", {1});
            out.property("WrapModeU", "enum", "", {texture.wrapU == Wrap::Clamp ? 1 : 0});
            out.property("WrapModeV", "enum", "", {texture.wrapV == Wrap::Clamp ? 1 : 0});
            if (texture.wrapU == Wrap::Mirror) out.property("Marrow|MirrorU", "bool", "", {1});
            if (texture.wrapV == Wrap::Mirror) out.property("Marrow|MirrorV", "bool", "", {1});
            if (texture.pixelated) out.property("Marrow|Pixelated", "bool", "", {1});
            out.property("Translation", "Vector", "A",
                         Vec3(texture.offset.x() + texture.scale.y() * std::sin(texture.rotation),
                              1 - texture.offset.y() - texture.scale.y() * std::cos(texture.rotation), 0));
            out.property("Rotation", "Vector", "A", Vec3(0, 0, texture.rotation * 180 / pi));
            out.property("Scaling", "Vector", "A", Vec3(texture.scale.x(), texture.scale.y(), 1));
        });
        out.record("Media", {file + '\0' + "\1Video"});
        out.record("FileName", {file});
        out.record("RelativeFilename", {file});
    });
}

using Maps = std::vector<std::pair<std::string, Texture>>;

/// The maps of an FBX that the Material has no slot for, by their properties.
Maps otherMapsOf(const Material& material) {
    Maps maps;
    for (const auto& [name, number] : notesOf(material.extras)) {
        size_t index = SIZE_MAX;
        std::from_chars(number.data(), number.data() + number.size(), index);
        if (name.starts_with("map:") && index < material.extensionMaps.size())
            maps.emplace_back(name.substr(4), material.extensionMaps[index]);
    }
    return maps;
}

/// Roughness and metalness go into the Phong properties from which Blender reads them. A map replaces its number, which
/// is then a middling one for the readers that pass the map over.
Id writeMaterial(Writer& out, const Material& material, const Maps& otherMaps, const Pictures& pictures) {
    const auto isFound = [&](const Texture& map) { return map.image >= 0 && !pictures[map.image].bytes.empty(); };
    const double opacity = material.alphaMode == AlphaMode::Opaque ? 1 : material.baseColour.w();
    const double gloss = isFound(material.roughnessMap) ? 0.5 : 1 - material.roughness;
    const double metallic = isFound(material.metallicMap) ? 0 : material.metallic;
    const bool glows = material.emissionMap.image >= 0;
    return out.object("Material", material.name, "Material", "", [&] {
        out.record("Version", {102});
        out.record("ShadingModel", {"Phong"});
        out.record("MultiLayer", {0});
        out.record("Properties70", {}, [&] {
            out.property("DiffuseColor", "Color", "A", material.baseColour.head<3>());
            out.property("DiffuseFactor", "Number", "A", {1.0});
            out.property("AmbientColor", "Color", "A", Vec3::Zero());
            out.property("EmissiveColor", "Color", "A", glows ? Vec3::Ones() : material.emission);
            out.property("EmissiveFactor", "Number", "A", {glows ? material.emission.maxCoeff() : 1.0});
            out.property("SpecularColor", "Color", "A", Vec3::Constant(0.2f));
            out.property("SpecularFactor", "Number", "A", {0.25});
            out.property("Shininess", "double", "", {100 * gloss * gloss});
            out.property("ShininessExponent", "Number", "A", {100 * gloss * gloss});
            out.property("ReflectionFactor", "Number", "A", {metallic});
            out.property("TransparentColor", "Color", "A", Vec3::Constant(opacity < 1 ? 1 : 0));
            out.property("TransparencyFactor", "Number", "A", {1 - opacity});
            out.property("Opacity", "double", "", {opacity});
            out.property("BumpFactor", "double", "", {material.normalStrength});
            if (material.alphaMode == AlphaMode::Mask)
                out.property("Marrow|AlphaCutoff", "double", "", {material.alphaCutoff});
            if (material.doubleSided) out.property("Marrow|DoubleSided", "bool", "", {1});
            // A link needs its property, and Phong lacks those of other shaders.
            for (const auto& [property, texture] : otherMaps)
                if (property.find('|') != std::string::npos) out.property(property, "Color", "A", Vec3::Ones());
            writeUserProperties(out, material.extras);
        });
    });
}

/// Writes each picture and each use of one once.
class TextureWriter {
public:
    TextureWriter(Writer& out, const Pictures& pictures) : out_(out), pictures_(pictures) {}

    Id idOf(const Texture& texture, const std::string& uvSet) {
        auto& [video, file] = videos_[texture.image];
        if (video == 0) {
            file = names_.add(pictures_[texture.image]);
            video = writeVideo(out_, pictures_[texture.image], file);
        }
        Id& id = textures_[{
            texture.image,
            uvSet,
            texture.wrapU,
            texture.wrapV,
            texture.pixelated,
            {texture.scale.x(), texture.scale.y(), texture.rotation, texture.offset.x(), texture.offset.y()}}];
        if (id == 0) out_.connect(video, id = writeTexture(out_, texture, file, uvSet));
        return id;
    }

private:
    Writer& out_;
    const Pictures& pictures_;
    FileNames names_;
    std::map<int, std::pair<Id, std::string>> videos_;
    std::map<std::tuple<int, std::string, Wrap, Wrap, bool, std::array<float, 5>>, Id> textures_;
};

/// For each material, the first mesh that has it, or null. Textures name a UV set as that mesh does.
std::vector<const Mesh*> firstUsersOf(const Scene& scene) {
    std::vector<const Mesh*> users(scene.materials.size());
    for (const Mesh& mesh : scene.meshes)
        for (const int material : mesh.faceMaterials)
            if (!users[material]) users[material] = &mesh;
    return users;
}

} // namespace

std::vector<Id> writeMaterials(Writer& out, const Export& job) {
    const Scene& scene = *job.rig.scene;
    const auto users = firstUsersOf(scene);
    Pictures pictures(scene.images);
    TextureWriter textures(out, pictures);
    std::vector<Id> materials;
    for (const Material& given : scene.materials) {
        advance(job.progress, 0);
        const Mesh* user = users[materials.size()];
        const auto uvSets =
            user ? setNames(user->uvSetNames, user->uvSets.size(), "UVMap") : std::vector<std::string>();
        const Material material = pictures.forFbx(given);
        Maps maps = otherMapsOf(material);
        materials.push_back(writeMaterial(out, material, maps, pictures));
        for (const auto& [property, slot] : mapProperties) maps.emplace_back(property, material.*slot);
        for (const auto& [property, texture] : maps)
            if (texture.image >= 0)
                out.connect(textures.idOf(texture, texture.uvSet < countOf(uvSets) ? uvSets[texture.uvSet] : "default"),
                            materials.back(), property);
    }
    if (pictures.untinted() > 0)
        job.progress.warn(
            Message::tr("There are too many tints to paint each into a texture, so %1 may not show. GLB keeps them.")
                .arg(pictures.untinted()));
    return materials;
}

} // namespace marrow::io::fbx
