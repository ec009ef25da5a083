#pragma once

#include "core/base/random.h"
#include "core/model/pose.h"

namespace marrow::humanoid {

enum class Posture {
    AsModelled, ///< The bind pose as it is.
    Spread,     ///< From a T-pose to a low A-pose.
    ArmsDown,
    Walking,
    Sitting,
    Gesturing, ///< Standing, with each arm anywhere.
};

/// A random pose of that kind for an upright humanoid with roles and standard frames. Its joints may be any subset.
[[nodiscard]] Pose randomPose(const Skeleton& skeleton, Posture posture, Random& random);

/// Adds a random curl and spread to the fingers, alike on both hands.
void poseFingers(const Skeleton& skeleton, Pose& pose, Random& random);

/// Every bone but the root turned by up to `degrees` about each of its axes.
[[nodiscard]] Pose jitteredPose(const Skeleton& skeleton, float degrees, Random& random);

} // namespace marrow::humanoid
