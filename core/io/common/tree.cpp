#include "core/io/common/tree.h"

#include "core/io/common/model.h"
#include "core/io/writers.h"

#include <map>
#include <set>

namespace marrow::io {
namespace {

Affine withoutScale(const Affine& frame) {
    const JointPose parts = decomposed(frame);
    return matrixOf({parts.rotation.coeffs().allFinite() ? parts.rotation : Quat::Identity(), parts.translation});
}

bool isWellInvertible(const Affine& frame) {
    return std::isnormal(frame.linear().determinant()) && frame.inverse().matrix().allFinite();
}

/// Which meshes need their weights, and which joints those weights use.
struct Skinning {
    std::vector<bool> meshes, joints;
    int idleJoint = -1; ///< The joint of still meshes, if the file can do without it.
};

int stillJointOf(const Rig& rig) {
    const auto& joints = rig.skeleton.joints;
    const auto found = std::ranges::find(joints, stillOrigin, &Joint::origin);
    if (found == joints.end() || found->parent >= 0) return -1;
    const auto still = static_cast<int>(found - joints.begin());
    const auto moves = [&](const auto& clip) { return std::ranges::count(clip->tracks, still, &Track::joint) > 0; };
    return std::ranges::any_of(rig.clips, moves) || std::ranges::count(joints, still, &Joint::parent) > 0 ? -1 : still;
}

Skinning skinningOf(const Rig& rig, const std::vector<int>& carriers, const std::vector<bool>& onStage) {
    const int still = stillJointOf(rig);
    Skinning skinning{std::vector<bool>(rig.scene->meshes.size()), std::vector<bool>(rig.skeleton.joints.size())};
    size_t first = 0;
    for (size_t index = 0; rig.weights && index < rig.scene->meshes.size(); ++index) {
        const Mesh& mesh = rig.scene->meshes[index];
        const auto rows = std::span(rig.weights->influences).subspan(first, mesh.positions.size() * rig.weights->slots);
        first += rows.size();
        const int carrier = mesh.node < 0 ? -1 : carriers[mesh.node], holder = carrier < 0 ? still : carrier;
        const bool isApart = mesh.node >= 0 && carrier < 0 && !onStage[mesh.node]; // Its scene has no skeleton.
        const auto agrees = [&](const Influence& one) { return one.weight == 0 || one.joint == holder; };
        if (rows.empty() || (mesh.rigid && (isApart || std::ranges::all_of(rows, agrees)))) continue;
        skinning.meshes[index] = true;
        for (const auto& [joint, weight] : rows)
            if (weight > 0) skinning.joints[joint] = true;
    }
    if (still >= 0 && !skinning.joints[still]) skinning.idleJoint = still;
    return skinning;
}

/// Gathers branches in any order, with parents as they come, and then sorts them.
class Planter {
public:
    Planter(const Rig& rig, const TreeOptions& options)
        : rig_(rig), options_(options), asset_(assetOf(*rig.scene)), order_(parentsFirst(asset_)),
          jointOf_(jointsOfNodes(asset_, rig.skeleton)), carrierOf_(carriersOfNodes(asset_, rig.skeleton)),
          onStage_(nodesOnStage(asset_)), skinning_(skinningOf(rig, carrierOf_, onStage_)),
          meshesOf_(asset_.nodes.size()) {
        tree_.ofMesh.resize(rig.scene->meshes.size(), -1);
        tree_.ofNode.resize(asset_.nodes.size(), -1);
        for (int mesh = 0; mesh < countOf(tree_.ofMesh); ++mesh)
            if (const int node = rig.scene->meshes[mesh].node; node >= 0) meshesOf_[node].push_back(mesh);
    }

    Tree plant() {
        addJoints();
        addNodes();
        for (int mesh = 0; mesh < countOf(tree_.ofMesh); ++mesh)
            if (tree_.ofMesh[mesh] < 0) hang(mesh, add({}));
        settleGroups();
        aimDevices();
        sort();
        return std::move(tree_);
    }

private:
    int add(Branch branch) {
        tree_.branches.push_back(std::move(branch));
        return countOf(tree_.branches) - 1;
    }

    void hang(int mesh, int index) {
        Branch& branch = tree_.branches[tree_.ofMesh[mesh] = index];
        branch.mesh = mesh;
        branch.skinned = skinning_.meshes[mesh];
        if (branch.joint < 0) branch.name = rig_.scene->meshes[mesh].name;
        if (branch.skinned) branch.frame.setIdentity();
    }

    void addJoints() {
        const Skeleton& skeleton = rig_.skeleton;
        std::vector<bool> bone(skeleton.joints.size(), true);
        for (size_t node = 0; node < asset_.nodes.size(); ++node) {
            const int joint = jointOf_[node];
            if (joint < 0 || asset_.nodes[node].isBone || options_.skeletonAtTop) continue;
            const std::string& name = asset_.nodes[node].name;
            bone[joint] = skinning_.joints[joint] || (!name.empty() && skeleton.joints[joint].name != name);
        }
        for (int joint = skeleton.size() - 1; joint >= 0; --joint)
            if (const int parent = skeleton.joints[joint].parent; parent >= 0 && bone[joint]) bone[parent] = true;
        for (int index = 0; index < skeleton.size(); ++index) {
            Joint joint = skeleton.joints[index];
            joint.orientation.normalize();
            const int parent = joint.parent < 0 ? -1 : tree_.ofJoint[joint.parent];
            tree_.ofJoint.push_back(index == skinning_.idleJoint ? -1
                                                                 : add({.name = joint.name,
                                                                        .parent = parent,
                                                                        .frame = joint.frame(),
                                                                        .joint = index,
                                                                        .isBone = bone[index]}));
        }
    }

    /// What a node's children hang on: `any` may move with a joint, and `free` does not.
    struct Holders {
        int any = -1, free = -1;
        bool hidden = false; ///< The node is invisible, or below one that is.
    };

    void addNodes() {
        std::vector<Holders> holders(asset_.nodes.size());
        for (const int index : order_) {
            const SceneNode& node = asset_.nodes[index];
            holders[index] = addNode(index, node.parent < 0 ? Holders{} : holders[node.parent]);
        }
    }

    Holders addNode(int index, const Holders& above) {
        const SceneNode& node = asset_.nodes[index];
        const auto& meshes = meshesOf_[index];
        Holders own{above.any, above.free, above.hidden || !node.traits.visible};
        const bool skinned = !meshes.empty() && skinning_.meshes[meshes[0]];
        int branch = -1;
        if (const int joint = jointOf_[index]; joint >= 0) {
            own.any = tree_.ofJoint[joint];
            Branch& taken = tree_.branches[own.any];
            if (taken.parent < 0 && !options_.skeletonAtTop) taken.parent = above.free;
            taken.onStage = onStage_[index];
            if (meshes.empty() || node.isBone || (!taken.isBone && !skinned)) branch = own.any;
        } else if (!node.joint.empty() && meshes.empty() && node.traits.camera < 0 && node.traits.light < 0) {
            return own;
        }
        if (branch < 0) {
            branch = add({.name = node.name, .parent = skinned ? own.free : own.any, .frame = node.frame});
            if (carrierOf_[index] < 0) own.free = branch;
            if (jointOf_[index] < 0 && (carrierOf_[index] < 0 || !skinned)) own.any = branch;
        }
        Branch& made = tree_.branches[tree_.ofNode[index] = branch];
        made.node = index;
        made.traits = node.traits;
        made.onStage = onStage_[index];
        if (made.joint < 0 && own.hidden && !isHidden(made.parent)) made.traits.visible = false;
        for (const int mesh : meshes) {
            if (mesh == meshes[0] && !tree_.branches[branch].isBone) {
                hang(mesh, branch);
                continue;
            }
            const int parent = skinning_.meshes[mesh] ? own.free : own.any;
            hang(mesh, add({.parent = parent,
                            .frame = node.frame,
                            .onStage = onStage_[index],
                            .traits = {.visible = !own.hidden || isHidden(parent)}}));
        }
        return own;
    }

    [[nodiscard]] bool isHidden(int branch) const {
        while (branch >= 0 && tree_.branches[branch].traits.visible) branch = tree_.branches[branch].parent;
        return branch >= 0;
    }

    /// Takes the transform from groups above bones and skinned meshes, and the scale from those above other joints.
    void settleGroups() {
        settled_.resize(tree_.branches.size());
        for (const Branch& branch : tree_.branches) {
            if (branch.joint < 0 && !branch.skinned) continue;
            for (int above = branch.parent; above >= 0 && tree_.branches[above].joint < 0 && !settled_[above];
                 above = tree_.branches[above].parent) {
                Affine& frame = tree_.branches[above].frame;
                settled_[above] = branch.isBone || branch.skinned;
                frame = settled_[above] ? Affine::Identity() : withoutScale(frame);
            }
        }
    }

    /// Turns cameras and lights to the format's axes, on a child where their node has another use.
    void aimDevices() {
        for (int index = 0; index < countOf(settled_); ++index) {
            for (const auto device : {&NodeTraits::light, &NodeTraits::camera}) {
                Branch& branch = tree_.branches[index];
                if (branch.traits.*device < 0) continue;
                const bool isLight = device == &NodeTraits::light;
                const Affine frame =
                    asset_.nodes[branch.node].frame * (isLight ? options_.lightAim : options_.cameraAim).conjugate();
                if (branch.joint < 0 && branch.mesh < 0 && !settled_[index] && (!isLight || branch.traits.camera < 0)) {
                    branch.frame = frame;
                    continue;
                }
                Branch child{.name = branch.name + (isLight ? "_light" : "_camera"),
                             .parent = index,
                             .frame = frame,
                             .onStage = branch.onStage};
                child.traits.*device = std::exchange(branch.traits.*device, -1);
                add(std::move(child));
            }
        }
    }

    /// A group is left out if all that it held has gone elsewhere and it says nothing itself.
    [[nodiscard]] std::vector<bool> wanted() const {
        std::vector<bool> hadChildren(asset_.nodes.size()), kept;
        for (const SceneNode& node : asset_.nodes)
            if (node.parent >= 0) hadChildren[node.parent] = true;
        for (const Branch& branch : tree_.branches)
            kept.push_back(branch.node < 0 || !hadChildren[branch.node] || branch.traits.camera >= 0 ||
                           branch.traits.light >= 0 || !branch.traits.extras.properties.empty() ||
                           !branch.traits.extras.gltf.empty());
        return kept;
    }

    /// Parents first, and as far as that allows, joints and meshes each in their own order.
    void sort() {
        std::vector<int> placeOf(tree_.branches.size(), -1), path;
        std::vector<Branch> sorted;
        const auto place = [&](int branch) {
            for (; branch >= 0 && placeOf[branch] < 0; branch = tree_.branches[branch].parent) path.push_back(branch);
            for (; !path.empty(); path.pop_back()) {
                placeOf[path.back()] = countOf(sorted);
                sorted.push_back(tree_.branches[path.back()]);
            }
        };
        for (const int branch : tree_.ofJoint) place(branch);
        for (const int branch : tree_.ofMesh) place(branch);
        const auto kept = wanted();
        for (int branch = 0; branch < countOf(kept); ++branch)
            if (kept[branch]) place(branch);
        const auto renumber = [&](int& branch) { branch = branch < 0 ? -1 : placeOf[branch]; };
        for (auto* branches : {&tree_.ofJoint, &tree_.ofMesh, &tree_.ofNode})
            std::ranges::for_each(*branches, renumber);
        for (Branch& branch : sorted) {
            renumber(branch.parent);
            if (branch.traits.lodOf >= 0) branch.traits.lodOf = tree_.ofNode[branch.traits.lodOf];
        }
        tree_.branches = std::move(sorted);
    }

    const Rig& rig_;
    const TreeOptions& options_;
    const Asset& asset_;
    std::vector<int> order_, jointOf_, carrierOf_;
    std::vector<bool> onStage_;
    Skinning skinning_;
    std::vector<std::vector<int>> meshesOf_;
    std::vector<bool> settled_;
    Tree tree_;
};

/// Files hold no shear, so each frame becomes what its local transform gives.
void setLocals(Tree& tree, const Skeleton& skeleton) {
    for (Branch& branch : tree.branches) {
        const Branch* parent = branch.parent < 0 ? nullptr : &tree.branches[branch.parent];
        const Affine above = parent ? parent->frame : Affine::Identity();
        if (branch.joint >= 0 && (!parent || parent->joint >= 0 || above.matrix().isIdentity(0))) {
            branch.local = restOf(skeleton, branch.joint);
            continue;
        }
        branch.local = decomposed(above.inverse() * branch.frame);
        if (branch.joint >= 0 || branch.local.scale.isOnes(2e-6f)) branch.local.scale.setOnes();
        if (!isWellInvertible(matrixOf(branch.local))) branch.local = {.translation = branch.local.translation};
        if (!isWellInvertible(above * matrixOf(branch.local))) branch.local = {};
        if (branch.joint < 0) branch.frame = above * matrixOf(branch.local);
    }
}

/// Engines find a bone by its name among all nodes.
void tellNamesApart(Tree& tree) {
    std::set<std::string> bones, taken;
    for (const Branch& branch : tree.branches) {
        taken.insert(branch.name);
        if (branch.joint >= 0) bones.insert(branch.name);
    }
    std::map<std::string, int> copies;
    for (Branch& branch : tree.branches) {
        if (branch.joint >= 0 || !bones.contains(branch.name)) continue;
        const std::string stem = branch.name + (branch.mesh >= 0 ? "_mesh" : "_node");
        do branch.name = ++copies[stem] == 1 ? stem : stem + "_" + std::to_string(copies[stem]);
        while (!taken.insert(branch.name).second);
    }
}

bool areAlike(const Mesh& a, const Mesh& b) {
    const float reach = 1e-4f * boundsOf(a.positions).diagonal().norm();
    const auto near = [&](const Vec3& one, const Vec3& other) { return (one - other).norm() <= reach; };
    const auto sameTarget = [&](const MorphTarget& one, const MorphTarget& other) {
        return one.weight == other.weight && one.offsets.vertices == other.offsets.vertices &&
               std::ranges::equal(one.offsets.positions, other.offsets.positions, near);
    };
    return a.corners == b.corners && a.faceMaterials == b.faceMaterials &&
           std::ranges::equal(a.positions, b.positions, near) &&
           std::ranges::equal(a.morphTargets, b.morphTargets, sameTarget);
}

void findInstances(Tree& tree, const Rig& rig) {
    const auto& meshes = rig.scene->meshes;
    std::set<int> copied;
    for (const Mesh& mesh : meshes) copied.insert(mesh.instanceOf);
    std::map<int, std::pair<int, Mesh>> firsts;
    for (int index = 0; index < countOf(tree.branches); ++index) {
        Branch& branch = tree.branches[index];
        if (branch.mesh < 0 || branch.skinned) continue;
        const int source = meshes[branch.mesh].instanceOf < 0 ? branch.mesh : meshes[branch.mesh].instanceOf;
        if (!copied.contains(source)) continue;
        Mesh own = localMesh(rig, branch);
        if (const auto first = firsts.find(source); first == firsts.end())
            firsts.try_emplace(source, index, std::move(own));
        else if (areAlike(first->second.second, own))
            branch.sameMeshAs = first->second.first;
    }
}

} // namespace

Tree treeOf(const Rig& rig, const TreeOptions& options) {
    Tree tree = Planter(rig, options).plant();
    setLocals(tree, rig.skeleton);
    tellNamesApart(tree);
    findInstances(tree, rig);
    return tree;
}

Mesh localMesh(const Rig& rig, const Branch& branch) {
    Mesh mesh = rig.scene->meshes[branch.mesh];
    if (!branch.frame.matrix().isIdentity(0)) transform(mesh, branch.frame.inverse());
    return mesh;
}

Track localTrack(const Rig& rig, const Tree& tree, const Track& nodeTrack) {
    Track track = nodeTrack;
    track.joint = tree.ofNode[nodeTrack.joint];
    if (track.joint >= 0 && (tree.branches[track.joint].skinned || tree.branches[track.joint].joint >= 0))
        track.joint = -1;
    if (track.joint < 0) return track;
    const Branch& branch = tree.branches[track.joint];
    const Affine own = withoutScale(assetOf(*rig.scene).nodes[nodeTrack.joint].frame);
    const Affine before = branch.parent < 0 ? own : tree.branches[branch.parent].frame.inverse() * own;
    const Affine after = own.inverse(Eigen::Isometry) * branch.frame;
    for (JointPose& key : track.keys) {
        key = decomposed(before * matrixOf(key) * after);
        if (!key.rotation.coeffs().allFinite()) key.rotation = branch.local.rotation;
        if (!key.scale.allFinite()) key.scale.setZero();
    }
    return track;
}

} // namespace marrow::io
