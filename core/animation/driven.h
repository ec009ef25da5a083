#pragma once

#include "core/model/rig.h"

namespace marrow {

/// How far each of `rig.correctives` is on in `pose`, from 0 to 1 (Lewis et al. 2000, "Pose Space Deformation").
[[nodiscard]] std::vector<float> correctiveShares(const Rig& rig, const Pose& pose);

/// What correctives and any envelope add to each vertex of the scene before skinning, in `pose`. Empty if none is on.
[[nodiscard]] std::vector<Vec3> correctiveOffsets(const Rig& rig, const Pose& pose);

/// Gives every clip the tracks that it lacks for Twist joints and correctives, so that it plays in an engine as it
/// does in the preview. Do this after adding a clip and before writing.
[[nodiscard]] Rig withDriversBaked(Rig rig);

/// `withTwistJoints`, with their share of the weights and their tracks in the clips.
[[nodiscard]] Rig withTwist(Rig rig, int perBone = 1);

} // namespace marrow
