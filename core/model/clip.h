#pragma once

#include "core/model/pose.h"

namespace marrow {

/// One joint's keys, as changes from its bind pose. Between keys, rotations slerp and the rest is linear.
struct Track {
    int joint = 0;
    std::vector<float> times; ///< Seconds, rising; at least one.
    std::vector<JointPose> keys;

    [[nodiscard]] JointPose at(float seconds) const;
};

/// One morph target's weight over time, linear between keys.
struct MorphTrack {
    int mesh = 0;
    int target = 0;
    std::vector<float> times; ///< Seconds, rising; at least one.
    std::vector<float> weights;

    [[nodiscard]] float at(float seconds) const;
};

/// An animation of one skeleton. A joint without a track stays at rest.
struct Clip {
    std::string name;
    std::vector<Track> tracks;
    std::vector<MorphTrack> morphTracks;

    [[nodiscard]] float duration() const;
};

/// The pose at `seconds`, held before the first key and after the last.
[[nodiscard]] Pose poseAt(const Clip& clip, int jointCount, float seconds);

} // namespace marrow
