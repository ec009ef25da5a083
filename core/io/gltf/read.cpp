#include "core/io/common/bytes.h"
#include "core/io/gltf/read_clips.h"
#include "core/io/gltf/vrm_bones.h"
#include "core/io/readers.h"

namespace marrow::io {
namespace {

using namespace gltf;

void checkRequiredExtensions(const Json& root) {
    constexpr std::string_view known[] = {"KHR_draco_mesh_compression",
                                          "EXT_meshopt_compression",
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

/// The nodes of the scene that a viewer opens; all of them if the file names no scene.
std::vector<bool> shownNodes(const File& file) {
    const Json &root = file.root(), &nodes = list(root, "nodes");
    std::vector<bool> shown(nodes.size(), list(root, "scenes").empty());
    if (list(root, "scenes").empty()) return shown;
    std::vector<const Json*> pending{&list(file.entry("scenes", sizeOr(root, "scene")), "nodes")};
    while (!pending.empty()) {
        const Json& children = *pending.back();
        pending.pop_back();
        for (const Json& child : children) {
            const int node = indexBelow(child, nodes.size());
            if (!shown[node]) pending.push_back(&list(nodes[node], "children"));
            shown[node] = true;
        }
    }
    return shown;
}

void readParts(File& file, Model& model, const Progress& progress) {
    const Json& nodes = list(file.root(), "nodes");
    const auto shown = shownNodes(file);
    double vertices = 0, triangles = 0;
    for (int node = 0; node < countOf(nodes); ++node) {
        const Json& json = nodes[node];
        if (!shown[node] || !json.contains("mesh")) continue;
        advance(progress, static_cast<float>(node) / static_cast<float>(nodes.size()));
        if (!extension(json, "EXT_mesh_gpu_instancing").is_null()) refuseFeature("EXT_mesh_gpu_instancing");
        Part part = readMesh(file, file.entry("meshes", member(json, "mesh")), progress);
        if (part.mesh.positions.empty()) continue;
        checkMeshSize(vertices += countOf(part.mesh.positions), triangles += part.mesh.faceCount());
        part.node = node;
        if (json.contains("skin")) part.skin = indexBelow(member(json, "skin"), model.skins.size());
        if (!model.nodes[node].name.empty()) part.mesh.name = model.nodes[node].name;
        if (part.mesh.name.empty()) part.mesh.name = "mesh_" + std::to_string(model.parts.size() + 1);
        model.parts.push_back(std::move(part));
    }
}

void readHumanoid(const Json& root, Model& model) {
    const auto assign = [&](const Json& entry, const std::string& role) {
        if (!entry.contains("node") || member(entry, "node") == -1) return;
        Node& node = model.nodes[indexBelow(member(entry, "node"), model.nodes.size())];
        node.role = role;
        node.isJoint = true;
    };
    if (const Json& vrm = extension(root, "VRMC_vrm"); vrm.is_object()) {
        const Json& bones = member(member(vrm, "humanoid"), "humanBones");
        for (const VrmBone& bone : vrmBones()) assign(member(bones, bone.name.c_str()), bone.role);
    } else if (const Json& legacy = extension(root, "VRM"); legacy.is_object()) {
        for (const VrmBone& bone : vrmBones(true))
            for (const Json& entry : list(member(legacy, "humanoid"), "humanBones"))
                if (textOr(entry, "bone") == bone.name) assign(entry, bone.role);
        model.toWorld.linear() = Vec3(-1, 1, -1).asDiagonal(); // It faces -Z.
    }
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
    checkRequiredExtensions(file.root());
    Model model;
    const auto rests = readNodes(list(file.root(), "nodes"), model);
    for (const Json& skin : list(file.root(), "skins")) model.skins.push_back(readSkin(file, skin, model.nodes.size()));
    readParts(file, model, source.progress);
    readMaterials(file, model);
    readClips(file, rests, model);
    readHumanoid(file.root(), model);
    if (extension(file.root(), "VRMC_vrm").contains("expressions") ||
        extension(file.root(), "VRM").contains("blendShapeMaster"))
        source.progress.warn(Message::tr(
            "A VRM's expression presets, spring settings and toon shading are not kept. Its morph targets are."));
    return model;
}

} // namespace marrow::io
