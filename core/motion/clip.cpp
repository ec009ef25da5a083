#include "core/motion/clip.h"

namespace marrow {

float Clip::duration() const {
    float seconds = 0;
    for (const Track& track : tracks) seconds = std::max(seconds, track.times.back());
    return seconds;
}

Pose poseAt(const Clip& clip, int jointCount, float seconds) {
    Pose pose(jointCount);
    for (const Track& track : clip.tracks) {
        const auto next = std::ranges::upper_bound(track.times, seconds) - track.times.begin();
        if (next == 0 || next == countOf(track.times)) {
            pose[track.joint] = next == 0 ? track.keys.front() : track.keys.back();
            continue;
        }
        const JointPose &a = track.keys[next - 1], &b = track.keys[next];
        const float share = (seconds - track.times[next - 1]) / (track.times[next] - track.times[next - 1]);
        pose[track.joint] = {a.rotation.slerp(share, b.rotation).normalized(),
                             a.translation + share * (b.translation - a.translation),
                             a.scale + share * (b.scale - a.scale)};
    }
    return pose;
}

} // namespace marrow
