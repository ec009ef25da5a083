#include "core/io/plain/mtl.h"

#include "core/io/common/refusal.h"
#include "core/io/common/sidecars.h"
#include "core/io/common/text.h"

#include <map>

namespace marrow::io {
namespace {

bool numberFollows(Scanner scanner) {
    const std::string_view word = scanner.word();
    return !word.empty() && word.find_first_not_of("+-.,0123456789eE") == std::string_view::npos &&
           word.find_first_of("0123456789") != std::string_view::npos;
}

/// Up to three numbers; one stands for all.
Vec3 readNumbers(Scanner& scanner, Vec3 values) {
    for (int index = 0; index < 3 && numberFollows(scanner); ++index) {
        const auto value = static_cast<float>(scanner.number());
        values = index == 0 ? Vec3::Constant(value) : values;
        values[index] = value;
    }
    return values;
}

class Library {
public:
    Library(Source& source, Path path, Model& model) : source_(source), path_(std::move(path)), model_(model) {}

    void read(std::string_view text) {
        Material* material = nullptr;
        for (Scanner scanner(text); !scanner.atEnd(); scanner.nextLine()) {
            const std::string keyword = lowered(scanner.word());
            if (keyword == "newmtl") {
                const auto found = std::ranges::find(model_.materials, scanner.restOfLine(), &Material::name);
                material = found == model_.materials.end() ? nullptr : &*found;
            } else if (material) {
                readStatement(keyword, scanner, *material);
            }
        }
        for (Material& each : model_.materials) {
            if (each.baseColourMap.image >= 0) each.baseColour.head<3>().setOnes(); // The map replaces Kd in viewers.
            if (each.emissionMap.image >= 0) each.emission.setOnes();
            if (each.baseColour.w() < 1 || each.opacityMap.image >= 0) each.alphaMode = AlphaMode::Blend;
        }
    }

private:
    void readStatement(const std::string& keyword, Scanner& scanner, Material& material) {
        const auto number = [&](float otherwise) { return readNumbers(scanner, Vec3::Constant(otherwise)).x(); };
        if (keyword == "kd") material.baseColour.head<3>() = readNumbers(scanner, Vec3::Ones());
        if (keyword == "ke") material.emission = readNumbers(scanner, Vec3::Zero());
        if (keyword == "d") material.baseColour.w() = number(1);
        if (keyword == "ns") material.roughness = 1 - std::sqrt(std::clamp(number(40) / 1000, 0.0f, 1.0f));
        if (keyword == "pr") material.roughness = number(material.roughness);
        if (keyword == "pm") material.metallic = number(0);
        if (keyword == "map_kd") material.baseColourMap = readMap(scanner);
        if (keyword == "map_ks") material.specularMap = readMap(scanner);
        if (keyword == "map_ke") material.emissionMap = readMap(scanner);
        if (keyword == "map_d") material.opacityMap = readMap(scanner);
        if (keyword == "norm" || keyword == "map_bump" || keyword == "bump") material.normalMap = readMap(scanner);
    }

    Texture readMap(Scanner& scanner) {
        Texture texture;
        while (!scanner.atLineEnd() && Scanner(scanner).take('-')) {
            const std::string_view option = scanner.word();
            if (option == "-s")
                texture.scale = readNumbers(scanner, Vec3::Ones()).head<2>();
            else if (option == "-o")
                texture.offset = readNumbers(scanner, Vec3::Zero()).head<2>();
            else if (numberFollows(scanner))
                readNumbers(scanner, Vec3::Zero());
            else if (scanner.word() == "on" && option == "-clamp")
                texture.wrapU = texture.wrapV = Wrap::Clamp;
        }
        texture.offset.y() = 1 - texture.scale.y() - texture.offset.y();
        std::string_view name = scanner.restOfLine();
        if (name.size() > 1 && name.starts_with('"') && name.ends_with('"')) name = name.substr(1, name.size() - 2);
        if (name.empty()) return {};
        const auto [entry, isNew] = images_.try_emplace(std::string(name), countOf(model_.images));
        if (isNew) model_.images.push_back(loadImage(source_, name, path_));
        texture.image = entry->second;
        return texture;
    }

    Source& source_;
    Path path_;
    Model& model_;
    std::map<std::string, int> images_;
};

} // namespace

bool readMaterialLibrary(Source& source, std::string_view reference, Model& model) {
    auto file = readSidecar(source, reference);
    if (!file) return false;
    dropByteOrderMark(file->bytes);
    try {
        Library(source, file->path, model).read(file->bytes);
    } catch (const Refusal& refusal) {
        if (refusal.error.problem == Problem::TooLarge) throw;
        return false;
    }
    return true;
}

} // namespace marrow::io
