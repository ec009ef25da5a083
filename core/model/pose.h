#pragma once

#include "core/model/skeleton.h"

namespace marrow {

/// How one joint differs from the bind pose, in the joint's own bind frame. The default is no change.
struct JointPose {
    Quat rotation = Quat::Identity();
    Vec3 translation{0, 0, 0};
    Vec3 scale{1, 1, 1};
};

/// One entry per joint. Joints past its end are at rest, so an empty pose is the bind pose.
using Pose = std::vector<JointPose>;

/// Each joint's model-space frame: its parent's, times its bind frame in its parent's, times translate-rotate-scale.
[[nodiscard]] std::vector<Affine> posedFrames(const Skeleton& skeleton, const Pose& pose);

/// For each joint, what takes a point bound to it from the bind pose to `pose`.
[[nodiscard]] std::vector<Affine> skinningTransforms(const Skeleton& skeleton, const Pose& pose);

/// The skeleton whose bind pose is `pose`.
[[nodiscard]] Skeleton posed(Skeleton skeleton, const Pose& pose);

} // namespace marrow
