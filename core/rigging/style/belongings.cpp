#include "core/rigging/style/belongings.h"

#include "core/model/asset.h"

namespace marrow {
namespace {

/// The nodes that are joints or lie above one, and those below a joint that lead to no mesh, camera or light.
std::vector<bool> nodesOfRig(const Scene& scene, const Skeleton& skeleton) {
    const Asset& asset = assetOf(scene);
    const auto joints = jointsOfNodes(asset, skeleton), carriers = carriersOfNodes(asset, skeleton);
    const auto order = parentsFirst(asset);
    std::vector<bool> holdsJoint(order.size()), holdsThing(order.size());
    for (const Mesh& mesh : scene.meshes)
        if (mesh.node >= 0) holdsThing[mesh.node] = true;
    for (auto node = order.rbegin(); node != order.rend(); ++node) {
        const SceneNode& own = asset.nodes[*node];
        if (joints[*node] >= 0) holdsJoint[*node] = true;
        if (own.traits.camera >= 0 || own.traits.light >= 0) holdsThing[*node] = true;
        if (own.parent < 0) continue;
        if (holdsJoint[*node]) holdsJoint[own.parent] = true;
        if (holdsThing[*node]) holdsThing[own.parent] = true;
    }
    std::vector<bool> kept(order.size());
    for (const int node : order) {
        const int parent = asset.nodes[node].parent;
        kept[node] = holdsJoint[node] || (carriers[node] >= 0 && !holdsThing[node] && kept[parent]);
    }
    return kept;
}

/// How many centimetres one unit of the joints' translations is. A scaled armature changes that as the file's unit
/// does.
float unitOfJoints(const Asset& asset, const Skeleton& skeleton) {
    const auto joints = jointsOfNodes(asset, skeleton);
    for (size_t node = 0; node < joints.size(); ++node) {
        if (joints[node] < 0 || !skeleton.joints[joints[node]].carriesWeight()) continue;
        const float unit = (asset.fbxUnit > 0 ? asset.fbxUnit : 100) *
                           std::cbrt(std::abs(asset.nodes[node].frame.linear().determinant()));
        if (!std::isnormal(unit)) return 0;
        const float decimal = std::pow(10.0f, std::round(std::log10(unit))); // Stored scales are a little off.
        return std::abs(unit / decimal - 1) < 1e-3f ? decimal : unit;
    }
    return 0;
}

float extentOf(const Skeleton& skeleton) {
    float length = 0;
    for (const Joint& joint : skeleton.joints)
        if (joint.parent >= 0 && joint.carriesWeight() && skeleton.joints[joint.parent].carriesWeight())
            length += (joint.position - skeleton.joints[joint.parent].position).norm();
    return length;
}

} // namespace

void takeBelongings(Style& style, const Rig& example) {
    for (const auto& clip : example.clips)
        if (!clip->tracks.empty()) style.clips.push_back(std::make_shared<Clip>(Clip{clip->name, clip->tracks}));
    const Asset& whole = assetOf(*example.scene);
    const auto kept = nodesOfRig(*example.scene, example.skeleton);
    Asset asset;
    std::vector<int> placeOf(kept.size(), -1);
    for (const int index : parentsFirst(whole)) {
        if (!kept[index]) continue;
        SceneNode node = whole.nodes[index];
        if (node.parent >= 0) node.parent = placeOf[node.parent];
        node.traits = {.extras = {.properties = node.traits.extras.properties, .fbx = node.traits.extras.fbx}};
        placeOf[index] = countOf(asset.nodes);
        asset.nodes.push_back(std::move(node));
    }
    asset.fbxUnit = unitOfJoints(whole, example.skeleton);
    asset.frameRate = whole.frameRate;
    if (!asset.nodes.empty()) style.asset = std::make_shared<Asset>(std::move(asset));
}

Rig withBelongings(Rig rig, const Style& style) {
    if (!style.asset) return rig;
    const Asset& theirs = *style.asset;
    Asset asset = assetOf(*rig.scene);
    const auto joints = jointsOfNodes(theirs, style.skeleton), carriers = carriersOfNodes(theirs, style.skeleton);
    const auto ownJoints = jointsOfNodes(asset, rig.skeleton);
    const float before = extentOf(style.skeleton), growth = before > 0 ? extentOf(rig.skeleton) / before : 1;
    std::vector<int> placeOf(theirs.nodes.size(), -1);
    for (const int index : parentsFirst(theirs)) {
        SceneNode node = theirs.nodes[index];
        if (node.parent >= 0) node.parent = placeOf[node.parent];
        if (const int carrier = carriers[index]; carrier >= 0) {
            Affine local = style.skeleton.joints[carrier].frame().inverse(Eigen::Isometry) * node.frame;
            local.translation() *= growth;
            node.frame = rig.skeleton.joints[carrier].frame() * local;
        }
        // A joint may already stand for a node of the character's own, which holds its own sockets.
        const auto own = joints[index] < 0 ? ownJoints.end() : std::ranges::find(ownJoints, joints[index]);
        const auto sameSocket = std::ranges::find_if(asset.nodes, [&](const SceneNode& other) {
            return joints[index] < 0 && other.name == node.name && other.parent == node.parent;
        });
        if (own != ownJoints.end()) {
            placeOf[index] = static_cast<int>(own - ownJoints.begin());
        } else if (sameSocket != asset.nodes.end()) {
            placeOf[index] = static_cast<int>(sameSocket - asset.nodes.begin());
        } else {
            placeOf[index] = countOf(asset.nodes);
            if (joints[index] >= 0)
                node.joint = rig.skeleton.joints[joints[index]].origin = "style " + std::to_string(placeOf[index]);
            if (node.parent < 0 && !asset.scenes.empty()) asset.scenes[0].roots.push_back(placeOf[index]);
            asset.nodes.push_back(std::move(node));
        }
    }
    asset.fbxUnit = theirs.fbxUnit;
    if (!(asset.frameRate > 0)) asset.frameRate = theirs.frameRate;
    auto scene = std::make_shared<Scene>(*rig.scene);
    scene->asset = std::make_shared<Asset>(std::move(asset));
    rig.scene = std::move(scene);
    return rig;
}

} // namespace marrow
