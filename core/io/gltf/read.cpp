#include "core/io/common/bytes.h"
#include "core/io/gltf/read_clips.h"
#include "core/io/gltf/read_scene.h"
#include "core/io/gltf/vrm_bones.h"
#include "core/io/readers.h"

namespace marrow::io {
namespace {

using namespace gltf;

void checkRequiredExtensions(const Json& root) {
    constexpr std::string_view known[] = {"KHR_draco_mesh_compression",
                                          "EXT_meshopt_compression",
                                          "KHR_meshopt_compression",
                                          "EXT_mesh_gpu_instancing",
                                          "KHR_node_visibility",
                                          "KHR_animation_pointer",
                                          "MSFT_lod",
                                          "KHR_mesh_quantization",
                                          "KHR_materials_",
                                          "KHR_texture_",
                                          "EXT_texture_webp",
                                          "KHR_lights_punctual",
                                          "VRM"};
    for (const Json& required : list(root, "extensionsRequired")) {
        const std::string name = required.is_string() ? required.get<std::string>() : "";
        if (std::ranges::none_of(known, [&](std::string_view start) { return name.starts_with(start); }))
            refuseFeature(name);
    }
}

/// Returns each node's translation, rotation and scale at rest.
std::vector<JointPose> readNodes(const Json& nodes, Model& model) {
    model.nodes.resize(nodes.size());
    std::vector<JointPose> rests(nodes.size());
    for (int index = 0; index < countOf(nodes); ++index) {
        const Json& json = nodes[index];
        Node& node = model.nodes[index];
        JointPose& rest = rests[index];
        node.name = textOr(json, "name");
        readNumbers(json, "translation", {rest.translation.data(), 3});
        readNumbers(json, "rotation", {rest.rotation.coeffs().data(), 4});
        readNumbers(json, "scale", {rest.scale.data(), 3});
        rest.rotation.normalize();
        node.local = matrixOf(rest);
        readNumbers(json, "matrix", {node.local.data(), 16});
        node.local.makeAffine();
        if (!node.local.matrix().allFinite()) refuseNotFinite();
        if (json.contains("matrix")) rest = decomposed(node.local);
        for (const Json& child : list(json, "children")) {
            const int earlier = std::exchange(model.nodes[indexBelow(child, nodes.size())].parent, index);
            if (earlier >= 0 && earlier != index) refuseDamaged("node.children");
        }
    }
    return rests;
}

Skin readSkin(File& file, const Json& json, size_t nodeCount) {
    Skin skin;
    for (const Json& joint : list(json, "joints")) skin.nodes.push_back(indexBelow(joint, nodeCount));
    if (skin.nodes.empty()) refuseDamaged("skin.joints");
    checkJointCount(static_cast<double>(skin.nodes.size()));
    skin.inverseBinds.resize(skin.nodes.size(), Affine::Identity());
    if (!json.contains("inverseBindMatrices")) return skin;
    const auto numbers = file.floats(member(json, "inverseBindMatrices"), 16);
    if (numbers.size() < 16 * skin.nodes.size()) refuseDamaged("skin.inverseBindMatrices");
    for (size_t joint = 0; joint < skin.nodes.size(); ++joint) {
        std::copy_n(&numbers[16 * joint], 16, skin.inverseBinds[joint].data());
        skin.inverseBinds[joint].makeAffine();
    }
    return skin;
}

/// The nodes that show `node`'s mesh: itself, or a new child for each instance of EXT_mesh_gpu_instancing.
std::vector<int> holdersOf(File& file, const Json& json, int node, Model& model) {
    const Json& attributes = member(extension(json, "EXT_mesh_gpu_instancing"), "attributes");
    if (attributes.empty()) return {node};
    const size_t count = file.count(*attributes.begin());
    const auto read = [&](const char* name, int width) {
        if (!attributes.contains(name)) return std::vector<float>{};
        if (file.count(member(attributes, name)) != count) refuseDamaged("EXT_mesh_gpu_instancing");
        return file.floats(member(attributes, name), width);
    };
    const auto translations = read("TRANSLATION", 3), rotations = read("ROTATION", 4), scales = read("SCALE", 3);
    const std::string name = model.nodes[node].name.empty() ? "instance" : model.nodes[node].name;
    std::vector<int> holders;
    for (size_t instance = 0; instance < count; ++instance) {
        JointPose place;
        if (!translations.empty()) place.translation = Vec3(&translations[3 * instance]);
        if (!rotations.empty()) place.rotation = Quat(&rotations[4 * instance]).normalized();
        if (!scales.empty()) place.scale = Vec3(&scales[3 * instance]);
        holders.push_back(countOf(model.nodes));
        model.nodes.push_back({name + "_" + std::to_string(instance + 1), node, matrixOf(place)});
    }
    return holders;
}

void readParts(File& file, Model& model, const Progress& progress) {
    const Json& nodes = list(file.root(), "nodes");
    std::map<const Json*, std::pair<int, std::vector<float>>>
        firstUses; // The part, and its weights as the mesh has them.
    for (int node = 0; node < countOf(nodes); ++node) {
        const Json& json = nodes[node];
        if (!json.contains("mesh")) continue;
        const Json& mesh = file.entry("meshes", member(json, "mesh"));
        for (const int holder : holdersOf(file, json, node, model)) {
            advance(progress, static_cast<float>(node) / static_cast<float>(nodes.size()));
            const auto [use, isFirst] = firstUses.try_emplace(&mesh, -1, std::vector<float>{});
            auto& [first, weights] = use->second;
            if (!isFirst && first < 0) break;
            Part part = isFirst ? readMesh(file, mesh, model, progress) : model.parts[first];
            if (part.mesh.positions.empty()) break;
            part.mesh.instanceOf = first;
            if (isFirst) first = countOf(model.parts);
            for (size_t target = 0; target < part.mesh.morphTargets.size(); ++target) {
                if (isFirst) weights.push_back(part.mesh.morphTargets[target].weight);
                part.mesh.morphTargets[target].weight = weights[target];
            }
            readMorphWeights(json, part.mesh);
            part.node = holder;
            part.skin = json.contains("skin") ? indexBelow(member(json, "skin"), model.skins.size()) : -1;
            part.mesh.name = model.nodes[holder].name.empty() ? part.mesh.geometryName : model.nodes[holder].name;
            if (part.mesh.name.empty()) part.mesh.name = "mesh_" + std::to_string(model.parts.size() + 1);
            model.parts.push_back(std::move(part));
        }
    }
}

void readHumanoid(const Json& root, Model& model) {
    const Json& bones = member(member(extension(root, "VRMC_vrm"), "humanoid"), "humanBones");
    for (const VrmBone& bone : vrmBones()) {
        const Json& index = member(member(bones, bone.name.c_str()), "node");
        if (index.is_null() || index == -1) continue;
        Node& node = model.nodes[indexBelow(index, model.nodes.size())];
        node.role = bone.role;
        node.isJoint = true;
    }
}

Model readModel(File& file, Source& source) {
    checkRequiredExtensions(file.root());
    chargeDeclared(file, source.budget);
    Model model;
    if (upgradeVrm(file.root())) model.toWorld.linear() = Vec3(-1, 1, -1).asDiagonal();
    model.asset.unread = dropUnportable(file.root());
    const auto rests = readNodes(list(file.root(), "nodes"), model);
    readScene(file, model);
    readHumanoid(file.root(), model);
    for (const Json& skin : list(file.root(), "skins")) model.skins.push_back(readSkin(file, skin, model.nodes.size()));
    readMaterials(file, model);
    readParts(file, model, source.progress);
    readClips(file, rests, model, source.budget);
    foldInBetweens(model);
    return model;
}

} // namespace

bool usesDraco(std::string_view gltf) {
    constexpr size_t glbHeader = 20;
    if (gltf.starts_with("glTF") && gltf.size() > glbHeader)
        gltf = gltf.substr(glbHeader, load<std::uint32_t>(&gltf[12]));
    return gltf.find("KHR_draco_mesh_compression") != std::string_view::npos;
}

Model readGltf(Source& source) {
    File file(source);
    try {
        return readModel(file, source);
    } catch (const Json::exception&) {
        refuseDamaged("JSON");
    }
}

} // namespace marrow::io
