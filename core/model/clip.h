#pragma once

#include "core/model/extras.h"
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

/// Keys of something that Marrow does not play.
struct ValueTrack {
    int node = -1; ///< Into Asset::nodes, or -1 if it is no node's.
    /// "visible", the name of one of the node's custom properties, or from glTF a JSON pointer, which starts with "/".
    std::string property;
    std::vector<float> times;  ///< Seconds, rising; at least one.
    std::vector<float> values; ///< The same number for each key.
    bool stepped = false;      ///< Otherwise linear.
};

/// An animation of one skeleton. A joint without a track stays at rest.
struct Clip {
    std::string name;
    std::vector<Track> tracks;
    std::vector<MorphTrack> morphTracks;
    std::vector<Track> nodeTracks; ///< Of cameras, lights and other nodes that move no mesh: `joint` is the node.
    std::vector<ValueTrack> valueTracks;
    Extras extras;

    [[nodiscard]] float duration() const;
};

/// The pose at `seconds`, held before the first key and after the last.
[[nodiscard]] Pose poseAt(const Clip& clip, int jointCount, float seconds);

} // namespace marrow
