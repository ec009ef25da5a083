#include "core/model/clip.h"

namespace marrow {
namespace {

/// The keys on either side of a moment, and how far it lies from the first to the second.
struct Between {
    size_t before, after;
    float share;
};

Between locate(const std::vector<float>& times, float seconds) {
    const auto next = static_cast<size_t>(std::ranges::upper_bound(times, seconds) - times.begin());
    if (next == 0) return {0, 0, 0};
    if (next == times.size()) return {next - 1, next - 1, 0};
    return {next - 1, next, (seconds - times[next - 1]) / (times[next] - times[next - 1])};
}

} // namespace

JointPose Track::at(float seconds) const {
    const auto [before, after, share] = locate(times, seconds);
    const JointPose &a = keys[before], &b = keys[after];
    if (share == 0) return a;
    return {a.rotation.slerp(share, b.rotation).normalized(), a.translation + share * (b.translation - a.translation),
            a.scale + share * (b.scale - a.scale)};
}

float MorphTrack::at(float seconds) const {
    const auto [before, after, share] = locate(times, seconds);
    return weights[before] + share * (weights[after] - weights[before]);
}

float Clip::duration() const {
    float seconds = 0;
    for (const Track& track : tracks) seconds = std::max(seconds, track.times.back());
    for (const MorphTrack& track : morphTracks) seconds = std::max(seconds, track.times.back());
    for (const Track& track : nodeTracks) seconds = std::max(seconds, track.times.back());
    for (const ValueTrack& track : valueTracks) seconds = std::max(seconds, track.times.back());
    return seconds;
}

Pose poseAt(const Clip& clip, int jointCount, float seconds) {
    Pose pose(jointCount);
    for (const Track& track : clip.tracks) pose[track.joint] = track.at(seconds);
    return pose;
}

} // namespace marrow
