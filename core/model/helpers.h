#pragma once

#include "core/model/pose.h"

namespace marrow {

/// How a helper joint follows its parent's turn (Mohr and Gleicher 2003, "Building Efficient, Accurate Character Skins
/// from Examples"). It is told in the model's axes, so it holds whichever axes the joints have.
struct HelperRule {
    float hold = 0.5f; ///< The share of the parent's turn that it takes back: 0.5 stays halfway.
    /// Times `turnFeatures`, its shift and then what it adds to its scale.
    Eigen::Matrix4f response = Eigen::Matrix4f::Zero();
};

inline constexpr float leastHelperScale = 0.2f;

/// A joint's own `rotation`, about the model's axes and the short way round.
[[nodiscard]] Quat turnInModel(const Joint& joint, const Quat& rotation);

/// The axis of a turn times the sine of its angle, and then the squared sine of half the angle.
[[nodiscard]] inline Vec4 turnFeatures(const Quat& turn) {
    return {2 * turn.w() * turn.x(), 2 * turn.w() * turn.y(), 2 * turn.w() * turn.z(), turn.vec().squaredNorm()};
}

/// The turn that takes back a share of `turn`, which goes the short way round.
[[nodiscard]] Quat heldBack(const Quat& turn, float hold);

/// `pose` with every helper joint where its rule has it.
[[nodiscard]] Pose withHelpersDriven(const Skeleton& skeleton, Pose pose);

/// Whether an earlier fit added the joint. A file keeps only its name.
[[nodiscard]] inline bool isHelper(const Joint& joint) {
    return joint.helper || joint.name.find("_helper_") != std::string::npos;
}

/// Keeps any rule of the joint's true when the joint is turned and scaled evenly by `linear`.
void transformRule(Joint& joint, const Mat3& linear);

} // namespace marrow
