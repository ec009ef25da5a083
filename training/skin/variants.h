#pragma once

#include "core/base/random.h"
#include "core/model/pose.h"
#include "core/model/rig.h"

/// Other rigs that can be made from an artist's, with weights that are as true as the artist's.
namespace marrow::skin {

/// Every joint some way toward one of its extremes, at most `share` of it.
[[nodiscard]] Pose randomPose(const Skeleton& skeleton, Random& random, float share);

/// The character posed a little and stretched.
[[nodiscard]] Rig reshaped(const Rig& rig, Random& random);

/// A coarser rig: some joints go, and their parents take their weight. Half such rigs also lose their joints' axes.
[[nodiscard]] Rig thinned(const Rig& rig, Random& random);

/// A machine of loose, rigid parts on the character's skeleton.
[[nodiscard]] Rig machineOf(const Rig& rig, Random& random);

} // namespace marrow::skin
