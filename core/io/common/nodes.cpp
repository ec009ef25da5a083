#include "core/io/common/nodes.h"

#include "core/io/common/text.h"

#include <set>

namespace marrow::io {
namespace {

/// The level that ends a name such as "Body_LOD2", or -1.
int levelInName(const std::string& name) {
    if (name.size() < 5 || name.back() < '0' || name.back() > '9') return -1;
    return lowered(name.substr(name.size() - 5, 4)) == "_lod" ? name.back() - '0' : -1;
}

} // namespace

Asset assetOf(const Model& model, const Hierarchy& hierarchy) {
    Asset asset = model.asset;
    const float unit = std::cbrt(std::abs(model.toWorld.linear().determinant()));
    for (size_t index = 0; index < model.nodes.size(); ++index) {
        const Node& given = model.nodes[index];
        SceneNode node{asUtf8(given.name), given.parent, hierarchy.bindFrames[index] * given.aim};
        node.frame.linear() /= unit;
        if (!node.frame.matrix().allFinite()) node.frame.setIdentity();
        if (const int joint = hierarchy.jointOf[index]; joint >= 0)
            node.joint = hierarchy.skeleton.joints[joint].origin;
        node.isBone = given.isJoint || (model.parts.empty() && !node.joint.empty());
        node.traits = given.traits;
        asset.nodes.push_back(std::move(node));
    }
    for (const Skin& skin : model.skins)
        for (const int node : skin.nodes) asset.nodes[node].isBone = true;
    if (!(asset.frameRate > 0)) asset.frameRate = frameRateOfKeys(model.clips);
    return asset;
}

void markHidden(Scene& scene) {
    const Asset& asset = assetOf(scene);
    std::vector<bool> shown = nodesOnStage(asset);
    for (const int index : parentsFirst(asset)) {
        const SceneNode& node = asset.nodes[index];
        if (!node.traits.visible || node.traits.lodLevel > 0 || (node.parent >= 0 && !shown[node.parent]))
            shown[index] = false;
    }
    std::set<std::string> fullLevels;
    const auto stemOf = [](const Mesh& mesh) { return mesh.name.substr(0, mesh.name.size() - 1); };
    for (const Mesh& mesh : scene.meshes)
        if (levelInName(mesh.name) == 0) fullLevels.insert(stemOf(mesh));
    for (Mesh& mesh : scene.meshes)
        mesh.hidden =
            (mesh.node >= 0 && !shown[mesh.node]) || (levelInName(mesh.name) > 0 && fullLevels.contains(stemOf(mesh)));
    if (std::ranges::all_of(scene.meshes, [](const Mesh& mesh) { return mesh.hidden || mesh.positions.empty(); }))
        for (Mesh& mesh : scene.meshes) mesh.hidden = false;
}

float frameRateOfKeys(const std::vector<Clip>& clips) {
    constexpr size_t enough = 2000;
    std::set<float> times;
    const auto gather = [&](const auto& tracks) {
        for (const auto& track : tracks)
            for (size_t key = 0; key < track.times.size() && times.size() < enough; ++key)
                times.insert(track.times[key]);
    };
    for (const Clip& clip : clips) {
        gather(clip.tracks);
        gather(clip.morphTracks);
    }
    if (times.size() < 2) return 0;
    for (const float rate : {30.0f, 24.0f, 25.0f, 60.0f, 48.0f, 50.0f, 120.0f}) {
        const auto onFrames = std::ranges::count_if(
            times, [&](float time) { return std::abs(time * rate - std::round(time * rate)) < 0.01f; });
        if (static_cast<float>(onFrames) >= 0.95f * static_cast<float>(times.size())) return rate;
    }
    return 0;
}

} // namespace marrow::io
