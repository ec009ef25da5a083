#include "core/pipeline/carry_over.h"

#include "core/animation/refit.h"
#include "core/edit/joint_edits.h"
#include "core/io/vrm_meta.h"
#include "core/model/asset.h"
#include "core/model/humanoid.h"
#include "core/pipeline/joint_uses.h"
#include "core/rigging/label/label.h"

namespace marrow {
namespace {

/// The old joints that have a use which no new joint takes over.
std::vector<bool> jointsToKeep(const Rig& before, const Skeleton& after) {
    const Asset& asset = assetOf(*before.scene);
    const auto jointOf = jointsOfNodes(asset, before.skeleton);
    const bool avatar = isAvatar(*before.scene);
    std::vector<bool> kept;
    for (const Joint& joint : before.skeleton.joints)
        kept.push_back((!joint.carriesWeight() && isNamedAsSocket(joint.name)) ||
                       (avatar && (joint.role == "jaw" || joint.role == "eye_l" || joint.role == "eye_r")));
    for (const int node : drivenNodes(*before.scene))
        if (jointOf[node] >= 0) kept[jointOf[node]] = true;
    for (int joint = 0; joint < before.skeleton.size(); ++joint) {
        const Joint& old = before.skeleton.joints[joint];
        const bool isOfBody =
            standardHumanoid().findRole(old.role) >= 0 || old.role == "jaw" || old.role.starts_with("eye_");
        if ((isOfBody && after.findRole(old.role) >= 0) ||
            (!old.origin.empty() && after.find(old.name) >= 0 && !avatar))
            kept[joint] = false;
    }
    return kept;
}

/// Appends the kept joints, each below what stands for its parent. Returns each old joint's new number, or -1.
std::vector<int> graft(const Skeleton& before, const std::vector<bool>& kept, Skeleton& after,
                       std::vector<int>& predecessors) {
    std::vector<int> grafted(kept.size(), -1), holders(kept.size(), -1);
    for (int& old : predecessors)
        if (old >= 0 && kept[old]) old = -1;
    for (int joint = after.size() - 1; joint >= 0; --joint)
        if (predecessors[joint] >= 0) holders[predecessors[joint]] = joint;
    for (int old = 0; old < before.size(); ++old) {
        Joint joint = before.joints[old];
        joint.parent = joint.parent < 0 ? 0 : holders[joint.parent];
        if (holders[old] < 0) holders[old] = joint.parent;
        if (!kept[old]) continue;
        joint.name = unusedName(after, joint.name);
        if (after.findRole(joint.role) >= 0) joint.role.clear();
        holders[old] = grafted[old] = after.size();
        after.joints.push_back(std::move(joint));
        predecessors.push_back(old);
    }
    return grafted;
}

/// Each vertex keeps the share that it had on the grafted joints, and has its new weights for the rest.
Weights withGraftedShares(const Rig& before, const Rig& after, const std::vector<int>& grafted) {
    Weights weights = *after.weights;
    std::vector<Influence> row;
    int oldFirst = 0, newFirst = 0;
    for (size_t mesh = 0; mesh < before.scene->meshes.size(); ++mesh) {
        const int count = countOf(before.scene->meshes[mesh].positions);
        for (int vertex = 0; vertex < count; ++vertex) {
            row.clear();
            float rest = 1;
            for (const auto& [joint, weight] : before.weights->of(oldFirst + vertex)) {
                if (weight == 0 || grafted[joint] < 0) continue;
                row.push_back({grafted[joint], weight});
                rest -= weight;
            }
            if (row.empty()) continue;
            for (const auto& [joint, weight] : weights.of(newFirst + vertex))
                if (rest > 1e-4f) row.push_back({joint, weight * rest});
            weights.set(newFirst + vertex, row);
        }
        oldFirst += count;
        newFirst += countOf(after.scene->meshes[mesh].positions);
    }
    return weights;
}

/// A figure of pieces that each hung on a node is one skinned character from now on.
void skinEveryPiece(Rig& rig) {
    const Asset& asset = assetOf(*rig.scene);
    const auto& meshes = rig.scene->meshes;
    const auto wasJoint = [](const SceneNode& node) { return !node.joint.empty(); };
    if (!std::ranges::all_of(meshes, &Mesh::rigid) || std::ranges::none_of(asset.nodes, wasJoint)) return;
    Scene scene = *rig.scene;
    for (Mesh& mesh : scene.meshes) mesh.rigid = mesh.hidden;
    rig.scene = std::make_shared<Scene>(std::move(scene));
}

/// Whether anything would be lost with the skeleton.
bool bearsAnything(const Rig& rig) {
    const auto& nodes = assetOf(*rig.scene).nodes;
    const auto matters = [&](const SceneNode& node) {
        if (node.joint.empty()) return node.parent >= 0 && !nodes[node.parent].joint.empty();
        return !node.isBone || isNamedAsSocket(node.name) || node.traits.extras != Extras{} ||
               node.traits.camera >= 0 || node.traits.light >= 0;
    };
    return !rig.clips.empty() || isAvatar(*rig.scene) || std::ranges::any_of(nodes, matters);
}

} // namespace

Rig carriedOver(Networks& networks, const Rig& input, Rig rig, const Progress& progress) {
    if (!bearsAnything(input)) return rig;
    Rig before = rig.kind == BodyKind::Creature ? input : withRoles(networks, input, {}, progress);
    before.scene = std::make_shared<Scene>(); // Its meshes are only counted, so they need not move.
    before = transformed(std::move(before), rig.placement * input.placement.inverse());
    before.scene = input.scene;

    auto predecessors = predecessorsOf(before, rig);
    const auto grafted = graft(before.skeleton, jointsToKeep(before, rig.skeleton), rig.skeleton, predecessors);
    if (before.weights && rig.weights && std::ranges::count(grafted, -1) < countOf(grafted))
        rig.weights = std::make_shared<Weights>(withGraftedShares(before, rig, grafted));
    skinEveryPiece(rig);
    return withMotionOf(before, std::move(rig), predecessors);
}

} // namespace marrow
