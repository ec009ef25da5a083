#pragma once

#include "core/model/rig.h"

namespace marrow {

/// The products xx, yy, zz, xy, xz, yz, wx, wy and wz of a turn's quaternion. Its matrix is linear in them.
using TurnProducts = Eigen::Matrix<float, 9, 1>;

[[nodiscard]] TurnProducts productsOf(const Quat& turn);

/// A morph target whose weight is `rule` times the products of one joint's turn about the model's axes.
struct EnvelopeShape {
    std::string name;
    int joint = 0;
    TurnProducts rule;

    [[nodiscard]] float weightAt(const Skeleton& skeleton, const Quat& rotation) const;
};

struct EnvelopeShapes {
    std::shared_ptr<const Scene> scene; ///< The rig's, with the shapes after the morph targets that it had.
    std::vector<EnvelopeShape> shapes;

    void addWeights(const Skeleton& skeleton, const Pose& pose, MorphWeights& weights) const;
};

/// The few shapes for each joint that give all but a trace of what the rig's envelope does in its clips and over its
/// range of motion. There are none if it has no envelope that holds.
[[nodiscard]] EnvelopeShapes envelopeShapesOf(const Rig& rig);

} // namespace marrow
