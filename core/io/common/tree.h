#pragma once

#include "core/model/asset.h"
#include "core/model/rig.h"

namespace marrow::io {

/// One node of a file that is being written.
struct Branch {
    std::string name;                  ///< No joint shares it with another node.
    int parent = -1;                   ///< An earlier branch.
    Affine frame = Affine::Identity(); ///< In model space, in metres. A joint's has no scale.
    JointPose local;                   ///< The same, in its parent's frame.
    int node = -1;                     ///< Into Asset::nodes; -1 for one that the input did not have.
    int joint = -1;
    bool isBone = false; ///< False for a joint that is only a mesh or a group that some clip moves.
    int mesh = -1;       ///< Never on a bone.
    /// The mesh is written with its weights, and `frame` is the identity. Otherwise it hangs on the node, as
    /// `localMesh` gives it.
    bool skinned = false;
    int sameMeshAs = -1; ///< An earlier branch whose `localMesh` and materials are the same, so they can share it.
    bool onStage = true; ///< False in a further scene, or in none.
    NodeTraits traits;   ///< Its `lodOf` is a branch.
};

struct TreeOptions {
    bool skeletonAtTop = false; ///< No group above the skeleton, which engines would take for a bone.
    /// As Node::aim, for the format's cameras and lights.
    Quat cameraAim = Quat::Identity(), lightAim = Quat::Identity();
};

/// The skeleton as it is now and the scene's nodes as one tree. A node hangs on the joint that stands for its nearest
/// ancestor. Groups above a bone or a skinned mesh lose their transform, which is in the bones and vertices.
struct Tree {
    std::vector<Branch> branches;
    std::vector<int> ofJoint; ///< -1 only for the joint of `stillOrigin`, which no skinned mesh and no clip then uses.
    std::vector<int> ofMesh;
    std::vector<int> ofNode; ///< -1 for a former joint that none stands for, and for a group that held only those.
};

[[nodiscard]] Tree treeOf(const Rig& rig, const TreeOptions& options = {});

/// The mesh of a branch that is not skinned, in the branch's own coordinates.
[[nodiscard]] Mesh localMesh(const Rig& rig, const Branch& branch);

/// One of a clip's `nodeTracks` as whole transforms in the parent's frame, like Branch::local. Its `joint` is the
/// branch, or -1 if the node is not written.
[[nodiscard]] Track localTrack(const Rig& rig, const Tree& tree, const Track& nodeTrack);

} // namespace marrow::io
