#pragma once

#include "core/skeleton/pose.h"

namespace marrow {

/// One joint's keys, as changes from its bind pose. Between keys, rotations slerp and the rest is linear.
struct Track {
    int joint = 0;
    std::vector<float> times; ///< Seconds, rising; at least one.
    std::vector<JointPose> keys;
};

/// An animation of one skeleton. A joint without a track stays at rest.
struct Clip {
    std::string name;
    std::vector<Track> tracks;

    [[nodiscard]] float duration() const;
};

/// The pose at `seconds`, held before the first key and after the last.
[[nodiscard]] Pose poseAt(const Clip& clip, int jointCount, float seconds);

} // namespace marrow
