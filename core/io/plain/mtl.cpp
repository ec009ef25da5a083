#include "core/io/plain/mtl.h"

#include "core/io/common/pictures.h"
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

/// One material's statements: what follows each keyword, which is in lower case.
using Statements = std::map<std::string, Scanner>;
using Keywords = std::initializer_list<const char*>;

std::optional<Scanner> firstOf(const Statements& statements, Keywords keywords) {
    for (const char* keyword : keywords)
        if (const auto found = statements.find(keyword); found != statements.end()) return found->second;
    return std::nullopt;
}

class Library {
public:
    Library(Source& source, Path path, Model& model) : source_(source), path_(std::move(path)), model_(model) {}

    void read(std::string_view text) {
        byBlender_ = text.starts_with("# Blender");
        std::map<std::string_view, Statements> named;
        Statements* statements = nullptr;
        for (Scanner scanner(text); !scanner.atEnd(); scanner.nextLine()) {
            const std::string keyword = lowered(scanner.word());
            if (keyword == "newmtl")
                statements = &named[scanner.restOfLine()];
            else if (statements)
                statements->insert_or_assign(keyword, scanner);
        }
        for (Material& material : model_.materials)
            if (const auto found = named.find(material.name); found != named.end())
                readMaterial(found->second, material);
    }

private:
    void readMaterial(const Statements& statements, Material& material) {
        const auto colour = [&](const char* keyword, const Vec3& otherwise) {
            auto scanner = firstOf(statements, {keyword});
            return scanner ? readNumbers(*scanner, otherwise) : otherwise;
        };
        const auto number = [&](const char* keyword, float otherwise) {
            return colour(keyword, Vec3::Constant(otherwise)).x();
        };
        const auto map = [&](Keywords keywords, float* strength = nullptr) {
            auto scanner = firstOf(statements, keywords);
            return scanner ? readMap(*scanner, strength) : Texture{};
        };
        // A map replaces its colour in viewers.
        material.baseColourMap = map({"map_kd"});
        material.baseColour.head<3>() =
            material.baseColourMap.image >= 0 ? Vec3::Ones() : colour("kd", material.baseColour.head<3>());
        material.emissionMap = map({"map_ke"});
        material.emission = material.emissionMap.image >= 0 ? Vec3::Ones() : colour("ke", Vec3::Zero());
        material.specularMap = map({"map_ks"});
        material.occlusionMap = map({"map_ao", "map_ka"});
        material.normalMap = map({"norm", "map_kn"}, &material.normalStrength);
        material.heightMap = map({"map_bump", "bump", "disp", "map_disp"}, &material.heightStrength);

        // Some programs write Tr 1 for what is opaque, and none means a material not to be seen.
        const float transparency = number("tr", 0);
        material.baseColour.w() = number("d", transparency < 1 ? 1 - transparency : 1);
        material.opacityMap = map({"map_d"});
        if (material.baseColour.w() < 1 || material.opacityMap.image >= 0) material.alphaMode = AlphaMode::Blend;

        // Without the PBR statements, Blender puts roughness in map_Ns, and metal in Ka and the reflection map.
        if (statements.contains("ns"))
            material.roughness = 1 - std::sqrt(std::clamp(number("ns", 40) / 1000, 0.0f, 1.0f));
        material.roughness = number("pr", material.roughness);
        material.roughnessMap = map({"map_pr", "map_ns"});
        material.roughnessMapIsGloss =
            material.roughnessMap.image >= 0 && !statements.contains("map_pr") && !byBlender_;
        const bool reflects = number("illum", 2) == 3 || number("illum", 2) == 6;
        material.metallic = number("pm", byBlender_ && reflects ? number("ka", 0) : 0);
        material.metallicMap = byBlender_ ? map({"map_pm", "map_refl", "refl"}) : map({"map_pm"});
        settleMaps(material, model_.images);
    }

    Texture readMap(Scanner& scanner, float* strength) {
        Texture texture;
        while (!scanner.atLineEnd() && Scanner(scanner).take('-')) {
            const std::string_view option = scanner.word();
            if (option == "-s")
                texture.scale = readNumbers(scanner, Vec3::Ones()).head<2>();
            else if (option == "-o")
                texture.offset = readNumbers(scanner, Vec3::Zero()).head<2>();
            else if (option == "-bm" && strength)
                *strength = readNumbers(scanner, Vec3::Ones()).x();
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
    bool byBlender_ = false;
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
