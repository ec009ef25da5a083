#pragma once

#include "core/io/fbx/objects.h"

namespace marrow::io::fbx {

inline constexpr std::array<std::string_view, 3> transformProperties{"Lcl Translation", "Lcl Rotation", "Lcl Scaling"};

[[nodiscard]] int rotationOrderOf(const Object& model);

/// The scale that a node has along its own axes, which is all that its children can undo.
struct Scales {
    Vec3 own{1, 1, 1};       ///< Its Lcl Scaling.
    Vec3 inherited{1, 1, 1}; ///< What it took over from its parent, axis by axis.

    bool operator==(const Scales&) const = default;
};

/// A local transform in two steps, as one would need shear: the first moves and undoes the parent's scale, and the
/// second turns and scales.
struct Placement {
    JointPose undoing, own;
    Scales scales;

    [[nodiscard]] Affine matrix() const { return matrixOf(undoing) * matrixOf(own); }
};

/// The settings from which FBX builds a node's local transform.
class NodeTransform {
public:
    explicit NodeTransform(const Object& model);

    std::array<Vec3, 3> rest; ///< The values of `transformProperties`.

    /// Whether it treats its parent's scale in any other way than by multiplying the matrices.
    [[nodiscard]] bool minds(const Scales& parent) const;
    [[nodiscard]] Placement placement(const std::array<Vec3, 3>& values, const Scales& parent) const;

private:
    /// FBX's InheritType. The last is Maya's segment scale compensation.
    enum Inheritance { alongOwnAxes, asMatrices, withoutParentsOwn };

    Quat before_ = Quat::Identity(), after_ = Quat::Identity();
    Vec3 rotationOffset_, rotationPivot_, scalingOffset_, scalingPivot_;
    int order_, inheritance_;
};

/// The file's nodes as they stand at rest.
struct RestingNodes {
    std::vector<const Object*> objects;
    std::vector<Placement> placements;
    std::vector<std::vector<int>> children;
    std::vector<int> depths;
};

/// Adds the nodes to the model, with their transforms and traits.
[[nodiscard]] RestingNodes readNodes(Reading& reading);
void readClips(Reading& reading, const RestingNodes& nodes);

} // namespace marrow::io::fbx
