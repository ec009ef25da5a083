#pragma once

#include "core/io/common/model.h"

namespace marrow::io {

/// A model's nodes in the bind pose, and the skeleton among them.
struct Hierarchy {
    Skeleton skeleton;
    std::vector<int> nodeOf;        ///< For each joint.
    std::vector<int> jointOf;       ///< For each node; -1 if it is no joint.
    std::vector<int> carrierOf;     ///< For each node, its own joint or the nearest above it; or -1.
    std::vector<Affine> bindFrames; ///< For each node, its transform to the world, with any scale.
};

/// Joints are the nodes that skins use or the file calls joints, those between them, and those whose animation moves
/// a mesh or a joint. Refuses cycles, and too many or too deep nodes.
[[nodiscard]] Hierarchy hierarchyOf(const Model& model);

/// The model's animations, as changes from the bind pose, which for plain nodes is the one in `asset`.
[[nodiscard]] std::vector<std::shared_ptr<const Clip>> clipsOf(const Model& model, const Hierarchy& hierarchy,
                                                               const Asset& asset);

} // namespace marrow::io
