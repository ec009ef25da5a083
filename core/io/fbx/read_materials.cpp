#include "core/io/common/sidecars.h"
#include "core/io/common/text.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/objects.h"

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
        texture.wrapU = object.choice("WrapModeU") == 1 ? Wrap::Clamp : Wrap::Repeat;
        texture.wrapV = object.choice("WrapModeV") == 1 ? Wrap::Clamp : Wrap::Repeat;
        texture.scale = object.vector("Scaling", 1).head<2>();
        texture.offset = object.vector("Translation").head<2>();
        texture.offset.y() = 1 - texture.scale.y() - texture.offset.y();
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

/// Exporters disagree on what TransparencyFactor means at 0 and 1, and then Opacity or TransparentColor decides.
float opacityOf(const Object& material) {
    const float transparency = material.number("TransparencyFactor");
    if (transparency > 0 && transparency < 1) return 1 - transparency;
    return material.number("Opacity", 1 - transparency * material.vector("TransparentColor").mean());
}

Material readMaterial(const Object& object, TextureReader& textures) {
    Material material{object.name()};
    material.baseColour << object.vector("DiffuseColor", 0.8f), opacityOf(object);
    material.emission = object.vector("EmissiveColor") * object.number("EmissiveFactor", 1);
    material.roughness =
        1 - std::sqrt(std::max(object.number("Shininess", object.number("ShininessExponent", 20)), 0.0f)) / 10;
    // Maya and 3ds Max leave ReflectionFactor at 0.5 or 1 over a black colour on materials that reflect nothing.
    if (!object.vector("ReflectionColor", 1).isZero()) material.metallic = object.number("ReflectionFactor");
    material.normalStrength = object.number("BumpFactor", 1);
    if (material.normalStrength == 0) material.normalStrength = 1;
    for (const auto& [property, slot] : mapProperties) {
        for (const auto& link : object.children) {
            if (link.property != property || (material.*slot).image >= 0) continue;
            const auto layers =
                link.object->is("Texture") ? std::vector{link.object} : link.object->childrenOf("Texture");
            if (!layers.empty()) material.*slot = textures.read(*layers[0]);
        }
    }
    // A texture replaces its property's value.
    if (material.baseColourMap.image >= 0) material.baseColour.head<3>().setOnes();
    if (material.emissionMap.image >= 0) material.emission.setConstant(object.number("EmissiveFactor", 1));
    if (material.opacityMap.image >= 0 && material.baseColour.w() == 0) material.baseColour.w() = 1;
    if (material.opacityMap.image >= 0 || material.baseColour.w() < 1) material.alphaMode = AlphaMode::Blend;
    return material;
}

} // namespace

void readMaterials(Reading& reading) {
    TextureReader textures(reading);
    for (const Object* object : reading.objects.ofType("Material")) {
        reading.materialOf[object] = countOf(reading.model.materials);
        reading.model.materials.push_back(readMaterial(*object, textures));
    }
}

} // namespace marrow::io::fbx
