#include "core/io/common/pictures.h"
#include "core/io/common/sidecars.h"
#include "core/io/common/text.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/properties.h"

namespace marrow::io::fbx {
namespace {

std::string_view referenceOf(const Record& record) {
    for (const char* field : {"RelativeFilename", "FileName", "Filename"})
        if (!record[field].text().empty()) return record[field].text();
    return {};
}

/// A text file holds it in base64, in several strings.
std::string contentOf(const Record& video) {
    std::string bytes;
    for (const Value& value : video["Content"].values)
        bytes += value.type == 'T' ? fromBase64(value.bytes) : std::string(value.bytes);
    return bytes;
}

/// The texture with a picture that a link leads to, through layered textures and 3ds Max's nodes; or null.
const Object* fileTextureOf(const Object* object) {
    for (int depth = 0; depth < 8 && (object->is("Texture") || object->is("LayeredTexture")); ++depth) {
        const auto inner = object->childrenOf("Texture");
        if (inner.empty() || !referenceOf(object->record).empty()) return object->is("Texture") ? object : nullptr;
        object = inner[0];
    }
    return nullptr;
}

class TextureReader {
public:
    explicit TextureReader(Reading& reading) : reading_(reading) {
        // Of several videos of one file, only one has its content.
        for (const Object* video : reading.objects.ofType("Video"))
            if (const Record& content = video->record["Content"]; !content.text().empty())
                embedded_.emplace(referenceOf(video->record), video);
        for (const Object* geometry : reading.objects.ofType("Geometry", "Mesh")) {
            int set = 0;
            for (const Record& element : geometry->record.children)
                if (element.name == "LayerElementUV") uvSets_.emplace(element["Name"].text(), set++);
        }
    }

    Texture read(const Object& object) {
        Texture texture{imageOf(object)};
        if (const auto set = uvSets_.find(object.property("UVSet").text(4)); set != uvSets_.end())
            texture.uvSet = set->second;
        const auto wrapOf = [&](const std::string& axis) {
            return object.choice("WrapMode" + axis) == 1        ? Wrap::Clamp
                   : object.choice("Marrow|Mirror" + axis) != 0 ? Wrap::Mirror
                                                                : Wrap::Repeat;
        };
        texture.wrapU = wrapOf("U");
        texture.wrapV = wrapOf("V");
        texture.pixelated = object.choice("Marrow|Pixelated") != 0;
        texture.scale = object.vector("Scaling", 1).head<2>();
        texture.rotation = radians(object.vector("Rotation").z());
        const Vec3 offset = object.vector("Translation");
        texture.offset = {offset.x() - texture.scale.y() * std::sin(texture.rotation),
                          1 - offset.y() - texture.scale.y() * std::cos(texture.rotation)};
        return texture;
    }

private:
    int imageOf(const Object& texture) {
        const auto videos = texture.childrenOf("Video");
        std::string_view reference = videos.empty() ? "" : referenceOf(videos[0]->record);
        if (reference.empty()) reference = referenceOf(texture.record);
        const auto content = embedded_.find(reference);
        if (reference.empty() && content == embedded_.end()) return -1;
        auto& images = reading_.model.images;
        const auto [entry, isNew] = images_.try_emplace(reference, countOf(images));
        if (!isNew) return entry->second;
        Image image;
        if (content != embedded_.end())
            image = embeddedImage(fileNameOf(reference), contentOf(content->second->record));
        if (image.bytes.empty()) image = loadImage(reading_.source, texture.record["FileName"].text());
        if (image.bytes.empty()) image = loadImage(reading_.source, reference);
        images.push_back(std::move(image));
        return entry->second;
    }

    Reading& reading_;
    std::map<std::string_view, const Object*> embedded_;
    std::map<std::string_view, int> images_, uvSets_;
};

using Names = std::initializer_list<std::string_view>;

/// Reads one material. Each setting is looked for under the names of Stingray PBS, of Arnold's and Maya's Standard
/// Surface, of 3ds Max's Physical, PBR and glTF materials, and last of FBX's own Phong.
class MaterialReader {
public:
    MaterialReader(Reading& reading, TextureReader& textures, const Object& object)
        : reading_(reading), textures_(textures),
          object_(object), material_{.name = object.name(), .extras = userPropertiesOf(object)} {
        for (const auto& [child, property] : object.children)
            if (const Object* texture = fileTextureOf(child); texture && !property.empty())
                maps_.emplace(property, texture);
    }

    Material read() {
        readColours();
        readOpacity();
        readRoughness();
        readRelief();
        material_.specularMap =
            take({"Maya|specularColor", "3dsMax|Parameters|refl_color_map", "3dsMax|main|specular_map",
                  "3dsMax|extension|specularColorMap", "SpecularColor", "SpecularFactor"});
        material_.occlusionMap =
            take({"Maya|TEX_ao_map", "3dsMax|main|ao_map", "3dsMax|main|ambientOcclusionMap", "AmbientColor"});
        material_.doubleSided = number({"3dsMax|main|DoubleSided", "Marrow|DoubleSided"}, 0) != 0;
        keepOtherMaps();
        settleMaps(material_, reading_.model.images);
        return std::move(material_);
    }

private:
    [[nodiscard]] std::string_view firstOf(Names names) const {
        const auto found = std::ranges::find_if(names, [&](auto name) { return bool(object_.property(name)); });
        return found == names.end() ? "" : *found;
    }

    [[nodiscard]] float number(Names names, float otherwise) const { return object_.number(firstOf(names), otherwise); }

    /// Stingray and 3ds Max leave a map connected when it is switched off.
    [[nodiscard]] bool isOn(std::string_view map) const {
        constexpr std::string_view stingray = "Maya|TEX_";
        const std::string name(map);
        return object_.number(map.starts_with(stingray) ? "Maya|use_" + name.substr(stingray.size()) : name + "_on",
                              1) != 0;
    }

    /// The first of these maps that the material has. The others are the same for another kind of reader, and go.
    Texture take(Names names) {
        Texture texture;
        for (const std::string_view name : names)
            if (const auto map = maps_.extract(name); map && texture.image < 0 && isOn(name))
                texture = textures_.read(*map.mapped());
        return texture;
    }

    void readColours() {
        material_.baseColour.head<3>() =
            object_.vector(firstOf({"Maya|base_color", "Maya|baseColor", "3dsMax|Parameters|base_color",
                                    "3dsMax|main|basecolor", "3dsMax|main|baseColor", "DiffuseColor"}),
                           0.8f);
        material_.baseColourMap = take({"Maya|TEX_color_map", "Maya|baseColor", "3dsMax|Parameters|base_color_map",
                                        "3dsMax|main|base_color_map", "3dsMax|main|baseColorMap", "DiffuseColor"});
        material_.emission =
            object_.vector(firstOf({"Maya|emissive", "Maya|emissionColor", "3dsMax|Parameters|emit_color",
                                    "3dsMax|main|emit_color", "3dsMax|main|emissionColor", "EmissiveColor"}));
        material_.emissionMap =
            take({"Maya|TEX_emissive_map", "Maya|emissionColor", "3dsMax|Parameters|emit_color_map",
                  "3dsMax|main|emit_color_map", "3dsMax|main|emissionMap", "EmissiveColor", "EmissiveFactor"});
        // A texture replaces its property's value.
        if (material_.baseColourMap.image >= 0) material_.baseColour.head<3>().setOnes();
        if (material_.emissionMap.image >= 0) material_.emission.setOnes();
        material_.emission *=
            number({"Maya|emissive_intensity", "Maya|emission", "3dsMax|Parameters|emission", "EmissiveFactor"}, 1);
    }

    /// Exporters disagree on what TransparencyFactor means at 0 and 1, and then Opacity or TransparentColor decides.
    [[nodiscard]] float opacity() const {
        if (object_.property("Maya|opacity")) return object_.number("Maya|opacity");
        if (object_.property("3dsMax|main|alphaMode")) return 1;
        const float transparency = object_.number("TransparencyFactor");
        if (transparency > 0 && transparency < 1) return 1 - transparency;
        return object_.number("Opacity", 1 - transparency * object_.vector("TransparentColor").mean());
    }

    void readOpacity() {
        float& alpha = material_.baseColour.w();
        alpha = opacity();
        material_.opacityMap = take({"Maya|opacity", "3dsMax|Parameters|cutout_map", "3dsMax|main|opacity_map",
                                     "3dsMax|main|AlphaMap", "TransparentColor", "TransparencyFactor"});
        if (object_.number("Maya|use_opacity_map") != 0) material_.opacityMap = material_.baseColourMap;
        if (material_.opacityMap.image >= 0 && alpha == 0) alpha = 1;
        if (material_.opacityMap.image >= 0 || alpha < 1) material_.alphaMode = AlphaMode::Blend;
        constexpr AlphaMode maxModes[] = {AlphaMode::Opaque, AlphaMode::Mask, AlphaMode::Blend};
        if (const int mode = object_.choice("3dsMax|main|alphaMode"); mode >= 1 && mode <= 3)
            material_.alphaMode = maxModes[mode - 1];
        if (object_.property("Marrow|AlphaCutoff")) material_.alphaMode = AlphaMode::Mask;
        material_.alphaCutoff = number({"3dsMax|main|alphaCutoff", "Marrow|AlphaCutoff"}, material_.alphaCutoff);
    }

    void readRoughness() {
        // Maya and 3ds Max leave ReflectionFactor at 0.5 or 1 over a black colour on materials that reflect nothing.
        const float reflection = object_.vector("ReflectionColor", 1).isZero() ? 0 : object_.number("ReflectionFactor");
        material_.metallic = number({"Maya|metallic", "Maya|metalness", "Maya|baseMetalness",
                                     "3dsMax|Parameters|metalness", "3dsMax|main|metalness"},
                                    reflection);
        material_.metallicMap =
            take({"Maya|TEX_metallic_map", "Maya|metalness", "Maya|baseMetalness", "3dsMax|Parameters|metalness_map",
                  "3dsMax|main|metalness_map", "3dsMax|main|metalnessMap", "ReflectionFactor"});

        const bool inverted =
            object_.choice("3dsMax|Parameters|roughness_inv") != 0 || object_.choice("3dsMax|main|useGlossiness") == 1;
        const auto stated = firstOf({"Maya|roughness", "Maya|specularRoughness", "3dsMax|Parameters|roughness",
                                     "3dsMax|main|roughness", "3dsMax|main|glossiness"});
        const float value = stated.empty()
                                ? std::sqrt(std::max(number({"Shininess", "ShininessExponent"}, 20), 0.0f)) / 10
                                : object_.number(stated);
        material_.roughness = stated.empty() || inverted ? 1 - value : value;
        material_.roughnessMap =
            take({"Maya|TEX_roughness_map", "Maya|specularRoughness", "3dsMax|Parameters|roughness_map",
                  "3dsMax|main|roughness_map", "3dsMax|main|roughnessMap", "3dsMax|main|glossiness_map"});
        material_.roughnessMapIsGloss = inverted && material_.roughnessMap.image >= 0;
        // Only Blender puts roughness where FBX has shininess.
        if (const Texture shininess = take({"ShininessExponent", "Shininess"});
            shininess.image >= 0 && material_.roughnessMap.image < 0) {
            material_.roughnessMap = shininess;
            material_.roughnessMapIsGloss = !reading_.isAsBlender;
        }
        material_.metallicRoughnessMap = take({"MetallicRoughness"}); // Where Marrow's first release put glTF's.
    }

    void readRelief() {
        material_.normalMap =
            take({"Maya|TEX_normal_map", "3dsMax|main|norm_map", "3dsMax|main|normalMap", "NormalMap"});
        material_.heightMap = take({"Maya|normalCamera", "3dsMax|Parameters|bump_map", "Bump"});
        const float strength = number({"3dsMax|main|bump_map_amt", "3dsMax|main|normal", "BumpFactor"}, 1);
        material_.normalStrength = material_.heightStrength = std::isnormal(strength) ? strength : 1;
    }

    /// They go back to their properties in an FBX. Stingray's pictures of the surroundings are no part of the asset.
    void keepOtherMaps() {
        Notes notes;
        for (const auto& [property, object] : maps_) {
            if (property.starts_with("Maya|TEX_global_") || property == "Maya|TEX_brdf_lut" || !isOn(property))
                continue;
            const Texture texture = textures_.read(*object);
            if (texture.image < 0) continue;
            notes["map:" + asUtf8(property)] = std::to_string(material_.extensionMaps.size());
            material_.extensionMaps.push_back(texture);
        }
        addNotes(material_.extras, notes);
    }

    Reading& reading_;
    TextureReader& textures_;
    const Object& object_;
    Material material_;
    std::map<std::string_view, const Object*> maps_; ///< Those not yet taken, by property.
};

} // namespace

void readMaterials(Reading& reading) {
    TextureReader textures(reading);
    for (const Object* object : reading.objects.ofType("Material")) {
        reading.materialOf[object] = countOf(reading.model.materials);
        reading.model.materials.push_back(MaterialReader(reading, textures, *object).read());
    }
    tellHeightsFromNormals(reading.model.materials, reading.model.images, reading.source.budget);
}

} // namespace marrow::io::fbx
