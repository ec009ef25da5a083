#include "app/commands/commands.h"
#include "app/commands/common.h"
#include "app/commands/json.h"
#include "app/measure/flaws.h"
#include "core/io/formats.h"
#include "core/model/image.h"

namespace marrow::cli {
namespace {

Json meshesOf(const Scene& scene) {
    Json meshes = Json::array();
    for (const Mesh& mesh : scene.meshes) {
        Json targets = Json::array();
        for (const MorphTarget& target : mesh.morphTargets) targets.push_back(target.name);
        meshes.push_back({{"name", mesh.name},
                          {"vertices", mesh.positions.size()},
                          {"faces", mesh.faceCount()},
                          {"uvSets", mesh.uvSets.size()},
                          {"normals", !mesh.normals.empty()},
                          {"colours", !mesh.colours.empty()},
                          {"morphTargets", targets}});
    }
    return meshes;
}

Json texturesOf(const Scene& scene) {
    Json textures = Json::array();
    for (const Image& image : scene.images) {
        const auto size = imageSize(image.bytes);
        textures.push_back(
            {{"name", image.name}, {"found", !image.bytes.empty()}, {"size", size ? Json(*size) : Json()}});
    }
    return textures;
}

int mostInfluences(const Rig& rig) {
    std::ptrdiff_t most = 0;
    for (int vertex = 0; rig.weights && vertex < rig.weights->vertexCount(); ++vertex)
        most = std::max(most,
                        std::ranges::count_if(rig.weights->of(vertex), [](Influence each) { return each.weight > 0; }));
    return static_cast<int>(most);
}

Json factsOf(const Path& path, const Rig& rig, std::vector<std::string> warnings) {
    const Scene& scene = *rig.scene;
    const MeshFlaws flaws = flawsOf(scene);
    const Box bounds = boundsOf(scene);
    Json materials = Json::array(), clips = Json::array();
    for (const Material& material : scene.materials) materials.push_back(material.name);
    for (const auto& clip : rig.clips) clips.push_back({{"name", clip->name}, {"seconds", clip->duration()}});
    return {{"file", path.string()},
            {"format", extensionOf(path).erase(0, 1)},
            {"vertices", vertexCount(scene)},
            {"triangles", triangleCount(scene)},
            {"bounds", bounds.isEmpty() ? Json() : Json{{"min", jsonOf(bounds.min())}, {"max", jsonOf(bounds.max())}}},
            {"size", jsonOf(bounds.isEmpty() ? Vec3(0, 0, 0) : Vec3(bounds.sizes()))},
            {"meshes", meshesOf(scene)},
            {"materials", materials},
            {"textures", texturesOf(scene)},
            {"joints", jsonOf(rig.skeleton)},
            {"maxInfluences", mostInfluences(rig)},
            {"clips", clips},
            {"pieces", flaws.pieces},
            {"openEdges", flaws.openEdges},
            {"nonManifoldEdges", flaws.nonManifoldEdges},
            {"flippedEdges", flaws.flippedEdges},
            {"degenerateTriangles", flaws.degenerateTriangles},
            {"warnings", warnings}};
}

std::string row(std::string label, const std::string& value) {
    label.resize(12, ' ');
    return label + printable(value) + '\n';
}

/// How many there are, and the first few by name.
std::string listed(const Json& items) {
    constexpr size_t most = 6;
    std::string names;
    for (size_t i = 0; i < std::min(items.size(), most); ++i)
        names += (i == 0 ? "" : ", ") + (items[i].is_string() ? items[i] : items[i]["name"]).get<std::string>();
    return std::to_string(items.size()) + (names.empty() ? "" : ": " + names) + (items.size() > most ? ", ..." : "");
}

std::string sheetOf(const Json& facts) {
    const Json& size = facts["size"];
    std::string sheet = row("File", facts["file"]) + row("Meshes", listed(facts["meshes"]));
    sheet +=
        row("Geometry",
            Message{"%1 vertices, %2 triangles"}.arg(facts["vertices"].dump()).arg(facts["triangles"].dump()).text());
    sheet += row("Pieces", facts["pieces"].dump());
    sheet += row(
        "Size",
        Message{"%1 x %2 x %3"}.arg(size[0].get<float>()).arg(size[1].get<float>()).arg(size[2].get<float>()).text());
    sheet += row("Materials", listed(facts["materials"])) + row("Textures", listed(facts["textures"]));
    sheet += row("Joints", listed(facts["joints"]));
    sheet +=
        row("Weights", facts["maxInfluences"] == 0 ? "none" : "up to " + facts["maxInfluences"].dump() + " a vertex");
    sheet += row("Clips", listed(facts["clips"]));
    for (const auto& [field, words] : {std::pair{"openEdges", " open edges (holes or borders)"},
                                       {"nonManifoldEdges", " edges with three or more faces"},
                                       {"flippedEdges", " edges between faces that point opposite ways"},
                                       {"degenerateTriangles", " triangles with no area"}})
        if (facts[field] != 0) sheet += row("Flaw", facts[field].dump() + words);
    for (const Json& warning : facts["warnings"]) sheet += row("Warning", warning);
    return sheet;
}

class InfoCommand final : public Command {
public:
    Usage usage() override {
        return {
            "info",
            "IN [--json]",
            "Shows the meshes, materials, joints and clips of a file, and its flaws. Flaws in a mesh need no repair "
            "before rigging.",
            1,
            1,
            Options{{"--json", flag(json_), "Print everything, as JSON."}} + processOptions()};
    }

    Status run(Networks&, const std::vector<Path>& inputs) override {
        const Job job({}, Job::Warnings::Kept);
        const auto rig = readInput(inputs.front(), job.progress());
        if (!rig) return rig.error();
        const Json facts = factsOf(inputs.front(), *rig, job.warnings());
        print(json_ ? textOf(facts) : sheetOf(facts));
        return Done{};
    }

private:
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> infoCommand() {
    return std::make_unique<InfoCommand>();
}

} // namespace marrow::cli
