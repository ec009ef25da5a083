#pragma once

#include "core/model/rig.h"

namespace marrow {

/// The rig on another skeleton in the same bind pose: new names, axes, pivots or parents, and joints added or removed.
/// New joint `i` moves with old joint `follows[i]` in every clip, or stands still if that is -1. An old joint's weights
/// go to the first new joint that follows it and carries weight; failing that, where its parent's go.
[[nodiscard]] Rig withSkeleton(Rig rig, Skeleton skeleton, std::span<const int> follows);

/// The rig whose bind pose is `pose`, which must not scale. Vertices, normals and morph targets move by dual
/// quaternions, so joints keep their volume, and every clip still puts the joints where it did.
[[nodiscard]] Rig withBindPose(Rig rig, const Pose& pose);

} // namespace marrow
