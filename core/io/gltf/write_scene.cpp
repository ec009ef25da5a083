#include "core/io/gltf/builder.h"

#include <set>

namespace marrow::io::gltf {
namespace {

Json cameraOf(const SceneCamera& camera) {
    const char* type = camera.orthographic ? "orthographic" : "perspective";
    const float nearest = std::max(camera.nearest, camera.orthographic ? 0 : 1e-6f);
    Json lens{{"znear", nearest}};
    if (camera.farthest > nearest || camera.orthographic)
        lens["zfar"] = camera.farthest > nearest ? camera.farthest : nearest + 1000;
    lens[camera.orthographic ? "ymag" : "yfov"] = camera.height;
    if (camera.orthographic)
        lens["xmag"] = camera.height * (camera.aspect > 0 ? camera.aspect : 1);
    else if (camera.aspect > 0)
        lens["aspectRatio"] = camera.aspect;
    return {{"name", camera.name}, {"type", type}, {type, lens}};
}

Json lightOf(const SceneLight& light) {
    const char* type = light.kind == LightKind::Spot    ? "spot"
                       : light.kind == LightKind::Point ? "point"
                                                        : "directional";
    Json json{{"name", light.name},
              {"type", type},
              {"color", arrayOf(Vec3(light.colour.cwiseMax(0).cwiseMin(1)))},
              {"intensity", std::max(light.intensity, 0.0f)}};
    if (light.range > 0 && light.kind != LightKind::Directional) json["range"] = light.range;
    if (light.kind != LightKind::Spot) return json;
    const float outer = std::clamp(light.outerCone, 1e-4f, 1.570796f);
    json["spot"] = {{"innerConeAngle", std::clamp(light.innerCone, 0.0f, outer - 1e-5f)}, {"outerConeAngle", outer}};
    return json;
}

void addLists(Builder& builder) {
    const auto addTo = [&](const char* extension, const char* array, Json entry) {
        builder.useExtension(extension);
        builder.root["extensions"][extension][array].push_back(std::move(entry));
    };
    for (const SceneCamera& camera : builder.asset.cameras) {
        Json json = cameraOf(camera);
        builder.putExtras(json, camera.extras);
        builder.add("cameras", std::move(json));
    }
    for (const SceneLight& light : builder.asset.lights) {
        Json json = lightOf(light);
        builder.putExtras(json, light.extras);
        addTo("KHR_lights_punctual", "lights", std::move(json));
    }
    for (const std::string& name : builder.asset.variants)
        addTo("KHR_materials_variants", "variants", {{"name", name}});
}

Json nodeOf(Builder& builder, const Branch& branch) {
    Json node = Json::object();
    if (!branch.name.empty()) node["name"] = branch.name;
    if (branch.isBone || !branch.local.translation.isZero(0)) node["translation"] = arrayOf(branch.local.translation);
    if (branch.isBone || !branch.local.rotation.vec().isZero(0))
        node["rotation"] = arrayOf(branch.local.rotation.coeffs());
    if (!branch.local.scale.isOnes(0)) node["scale"] = arrayOf(branch.local.scale);
    builder.putExtras(node, branch.traits.extras);
    if (branch.traits.camera >= 0) node["camera"] = branch.traits.camera;
    if (branch.traits.light >= 0) node["extensions"]["KHR_lights_punctual"]["light"] = branch.traits.light;
    if (!branch.traits.visible) {
        builder.useExtension("KHR_node_visibility");
        node["extensions"]["KHR_node_visibility"]["visible"] = false;
    }
    return node;
}

class SceneWriter {
public:
    explicit SceneWriter(Builder& builder)
        : builder_(builder), branches_(builder.tree.branches), nodes_(branches_.size()),
          placeInSkin_(builder.rig.skeleton.joints.size(), 0) {
        for (const Branch& branch : branches_) {
            node(countOf(topOf_)) = nodeOf(builder, branch);
            topOf_.push_back(branch.parent < 0 ? countOf(topOf_) : topOf_[branch.parent]);
        }
    }

    void addSkin() {
        std::vector<Affine> inverseBinds;
        std::vector<int> joints;
        for (const int index : builder_.tree.ofJoint) {
            if (index < 0 || !branches_[index].isBone) continue;
            const Branch& bone = branches_[index];
            placeInSkin_[bone.joint] = countOf(joints);
            joints.push_back(builder_.numberOf[index]);
            inverseBinds.push_back(bone.frame.inverse(Eigen::Isometry));
            if (bone.parent < 0 || branches_[bone.parent].joint < 0) topBones_.push_back(index);
        }
        if (joints.empty()) return;
        Json skin{{"name", "Armature"},
                  {"joints", joints},
                  {"inverseBindMatrices", builder_.addAccessor(bytesOf(inverseBinds), Float, 16, Target::None)}};
        // A skin's joints must share an ancestor.
        if (std::ranges::any_of(topBones_, [&](int bone) { return topOf_[bone] != topOf_[topBones_[0]]; })) {
            skin["skeleton"] = armature_ = countOf(nodes_);
            nodes_.push_back({{"name", "Armature"}});
        } else if (topBones_.size() == 1) {
            skin["skeleton"] = builder_.numberOf[topBones_[0]];
        }
        builder_.add("skins", std::move(skin));
    }

    void addMeshes(const std::vector<int>& uvSetsNeeded, const Progress& progress) {
        const auto& meshes = builder_.rig.scene->meshes;
        std::map<int, int> shared;
        int firstVertex = 0;
        for (int index = 0; index < countOf(meshes); firstVertex += countOf(meshes[index++].positions)) {
            advance(progress, 0.7f * static_cast<float>(index) / static_cast<float>(meshes.size()));
            if (meshes[index].positions.empty()) continue;
            const int own = builder_.tree.ofMesh[index];
            const Branch& branch = branches_[own];
            const auto [entry, isNew] = shared.try_emplace(branch.sameMeshAs < 0 ? own : branch.sameMeshAs);
            if (branch.skinned) {
                entry->second = addMesh(builder_, meshes[index], {firstVertex, placeInSkin_}, uvSetsNeeded);
                node(own)["skin"] = 0;
            } else if (isNew) {
                entry->second = addMesh(builder_, localMesh(builder_.rig, branch), {}, uvSetsNeeded);
            }
            node(own)["mesh"] = entry->second;
        }
    }

    /// A lower level of detail stays out of the tree, so that a reader without MSFT_lod shows the full one alone.
    void link() {
        std::map<int, std::multimap<int, int>> levelsOf;
        for (int index = 0; index < countOf(branches_); ++index) {
            const Branch& branch = branches_[index];
            const int number = builder_.numberOf[index];
            if (armature_ >= 0 && branch.isBone && std::ranges::count(topBones_, index) > 0)
                nodes_[armature_]["children"].push_back(number);
            else if (branch.traits.lodOf >= 0 && branch.traits.lodOf != index && branch.joint < 0)
                levelsOf[branch.traits.lodOf].emplace(branch.traits.lodLevel, index);
            else if (branch.parent >= 0)
                node(branch.parent)["children"].push_back(number);
            else
                tops_.push_back(index);
        }
        for (const auto& [full, levels] : levelsOf) {
            builder_.useExtension("MSFT_lod");
            Json& lod = node(full)["extensions"]["MSFT_lod"];
            for (const auto& [level, lower] : levels) {
                lod["ids"].push_back(builder_.numberOf[lower]);
                if (const float distance = branches_[lower].traits.lodDistance; distance > 0)
                    lod["extras"]["distances"].push_back(distance);
            }
        }
        if (!nodes_.empty()) builder_.root["nodes"] = std::move(nodes_);
    }

    /// Each scene has the tops that come from its roots, and the skeleton if one of its meshes needs it.
    void addScenes() {
        const Asset& asset = builder_.asset;
        std::vector<int> rootOf(asset.nodes.size());
        for (const int index : parentsFirst(asset))
            rootOf[index] = asset.nodes[index].parent < 0 ? index : rootOf[asset.nodes[index].parent];
        std::multimap<int, int> topsOfRoot; // Under -1 are those that are new.
        for (const int top : tops_) {
            const Branch& branch = branches_[top];
            const int source = branch.mesh >= 0 ? builder_.rig.scene->meshes[branch.mesh].node : branch.node;
            topsOfRoot.emplace(source < 0 || asset.scenes.empty() ? -1 : rootOf[source], top);
        }
        std::set<int> skinnedTops;
        for (int index = 0; index < countOf(branches_); ++index)
            if (branches_[index].skinned) skinnedTops.insert(topOf_[index]);
        for (NodeSet scene : asset.scenes.empty() ? std::vector<NodeSet>(1) : asset.scenes) {
            bool needsSkeleton = !builder_.root.contains("scenes");
            if (needsSkeleton) scene.roots.push_back(-1);
            std::set<int> numbers;
            for (const int root : scene.roots) {
                for (auto [entry, end] = topsOfRoot.equal_range(root); entry != end; ++entry) {
                    numbers.insert(builder_.numberOf[entry->second]);
                    needsSkeleton = needsSkeleton || skinnedTops.contains(entry->second);
                }
            }
            if (needsSkeleton && !topBones_.empty()) addSkeletonTo(numbers, skinnedTops);
            Json json = Json::object();
            if (!scene.name.empty()) json["name"] = scene.name;
            if (!numbers.empty()) json["nodes"] = numbers;
            builder_.putExtras(json, scene.extras);
            builder_.add("scenes", std::move(json));
        }
        builder_.root["scene"] = 0;
    }

private:
    Json& node(int branch) { return nodes_[builder_.numberOf[branch]]; }

    void addSkeletonTo(std::set<int>& numbers, const std::set<int>& skinnedTops) const {
        const auto isHere = [&](int top) { return numbers.contains(builder_.numberOf[top]); };
        if (branches_[topBones_[0]].onStage || std::ranges::any_of(skinnedTops, isHere))
            numbers.insert(armature_ >= 0 ? armature_ : builder_.numberOf[topOf_[topBones_[0]]]);
    }

    Builder& builder_;
    const std::vector<Branch>& branches_;
    std::vector<Json> nodes_;
    std::vector<int> placeInSkin_, topOf_, topBones_, tops_;
    int armature_ = -1;
};

} // namespace

void addScene(Builder& builder, const std::vector<int>& uvSetsNeeded, const Progress& progress) {
    addLists(builder);
    SceneWriter writer(builder);
    writer.addSkin();
    writer.addMeshes(uvSetsNeeded, progress);
    writer.link();
    writer.addScenes();
}

} // namespace marrow::io::gltf
