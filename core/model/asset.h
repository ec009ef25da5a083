#pragma once

#include "core/model/scene.h"
#include "core/model/skeleton.h"

namespace marrow {

/// It looks down its node's -Z, with +Y up. Lengths are in metres.
struct SceneCamera {
    std::string name;
    bool orthographic = false;
    float height = 0.8f; ///< The vertical field of view in radians; if orthographic, half the view's height.
    float aspect = 0;    ///< Width over height, or 0 for the window's.
    float nearest = 0.1f, farthest = 0; ///< The clipping planes; 0 for no far one.
    Extras extras;
};

enum class LightKind { Point, Spot, Directional };

/// As in KHR_lights_punctual. It shines down its node's -Z.
struct SceneLight {
    std::string name;
    LightKind kind = LightKind::Point;
    Vec3 colour{1, 1, 1};
    float intensity = 1;                     ///< In candela, or in lux if directional.
    float range = 0;                         ///< In metres, or 0 for no limit.
    float innerCone = 0, outerCone = pi / 4; ///< Radians from the axis.
    Extras extras;
};

/// All that a node is besides its name and its place.
struct NodeTraits {
    bool visible = true;         ///< False hides what is below it too.
    int camera = -1, light = -1; ///< Into the asset's.
    int lodOf = -1;              ///< If it is a lower level of detail: the node of the full one, which is its sibling.
    int lodLevel = 0;            ///< 0 for the full detail, then 1, 2 and so on.
    float lodDistance = 0;       ///< Metres from the camera at which this level takes over; 0 if unknown.
    bool isLodGroup = false;     ///< It is there to hold the levels, as FBX has it.
    Extras extras;
};

struct SceneNode {
    std::string name;
    int parent = -1;
    Affine frame = Affine::Identity(); ///< In model space, in the bind pose. The file's unit is not in its scale.
    std::string joint;                 ///< If it was a joint: the `origin` of the joint that stands for it now.
    bool isBone = false;               ///< The file made it a joint, rather than a clip that moves a mesh with it.
    NodeTraits traits;
};

/// One of a glTF's scenes.
struct NodeSet {
    std::string name;
    std::vector<int> roots;
    Extras extras;
};

/// The part of a Scene that is neither geometry nor material.
struct Asset {
    std::vector<SceneNode> nodes; ///< In the file's order, which need not have parents first.
    std::vector<SceneCamera> cameras;
    std::vector<SceneLight> lights;
    std::vector<NodeSet> scenes;       ///< The first is the one that a viewer opens. With none, it opens every node.
    std::vector<std::string> variants; ///< The names of the sets of materials: see Mesh::variants.
    std::string copyright;
    /// A JSON object, or empty: glTF's `asset.extras`, and FBX's scene information as "title", "subject", "author",
    /// "keywords", "revision" and "comment".
    std::string about;
    Extras extras;       ///< Of the file as a whole. A VRM's data is in `gltf`, always as VRM 1.0 has it.
    float frameRate = 0; ///< Frames a second, or 0 if unknown.
    float fbxUnit = 0;   ///< The centimetres in a unit of its FBX, which an export with no preset keeps; 0 if unknown.
    float scale = 1;     ///< By how much the model was scaled since the lengths in `extras` were written.
    std::vector<std::string> unread; ///< The file's own names for what it held and the Scene does not.
};

/// The scene's asset, which is empty if it has none.
[[nodiscard]] const Asset& assetOf(const Scene& scene);

/// The `origin` of the joint that a reader adds to hold the meshes that nothing moves. Writers leave it out.
inline constexpr std::string_view stillOrigin = "\x01still";

/// Node numbers, with parents first.
[[nodiscard]] std::vector<int> parentsFirst(const Asset& asset);

/// For each node, the joint that stands for it, or -1.
[[nodiscard]] std::vector<int> jointsOfNodes(const Asset& asset, const Skeleton& skeleton);

/// For each node, the joint that it moves with: its own, or that of the nearest node above it with one; or -1.
[[nodiscard]] std::vector<int> carriersOfNodes(const Asset& asset, const Skeleton& skeleton);

/// For each node, whether it is in the scene that a viewer opens, as a lower level of detail of one that is counts.
[[nodiscard]] std::vector<bool> nodesOnStage(const Asset& asset);

/// Moved as a whole. Nodes keep their own scale.
[[nodiscard]] Asset transformed(Asset asset, const Affine& by);

} // namespace marrow
