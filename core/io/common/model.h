#pragma once

#include "core/io/common/source.h"
#include "core/model/asset.h"
#include "core/model/rig.h"

namespace marrow::io {

struct Node {
    std::string name;
    int parent = -1;
    Affine local = Affine::Identity();
    bool isJoint = false; ///< The file calls it a joint, whether or not a skin uses it.
    std::string role;
    NodeTraits traits;
    Quat aim = Quat::Identity(); ///< Takes -Z and +Y to where its camera or light looks and has up, in its own axes.
};

struct Skin {
    std::vector<int> nodes;
    std::vector<Affine> inverseBinds; ///< From a mesh's coordinates to each node's, in the bind pose.
    std::vector<Affine> bindFrames;   ///< Each node's global transform in the bind pose, if the file states them.
};

/// One use of a mesh, in the coordinates of its node or its skin.
struct Part {
    Mesh mesh; ///< `assemble` sets its `node`, `rigid` and `hidden`. Its `instanceOf` is a part.
    int node = -1;
    int skin = -1;
    int slots = 0;
    std::vector<Influence>
        influences; ///< `slots` for each vertex, as the file has them. Joints index the skin's nodes.
};

/// A file's content as the file arranges it: what every reader gives to `assemble`.
struct Model {
    std::vector<Node> nodes; ///< In any order.
    std::vector<Skin> skins;
    std::vector<Part> parts;
    std::vector<Material> materials;
    std::vector<Image> images;
    std::vector<Clip> clips; ///< `tracks` name nodes and hold whole local transforms. Morph tracks name parts.
    Affine toWorld = Affine::Identity(); ///< To +Y up and metres.
    Asset asset;                         ///< All but its nodes, which `assemble` makes from those above, in order.
};

/// Checks the model, flattens its nodes and takes everything into the bind pose. A reader checks the node, skin and
/// part numbers that it gives; vertex, material and image numbers are checked here.
[[nodiscard]] Rig assemble(Model model, const Progress& progress);

[[nodiscard]] Affine matrixOf(const JointPose& pose);
/// Translation, rotation and scale. Shear is lost.
[[nodiscard]] JointPose decomposed(const Affine& matrix);

/// Every texture slot of a material, used or not.
[[nodiscard]] std::vector<Texture*> texturesOf(Material& material);

} // namespace marrow::io
