#include "core/animation/sampling.h"

namespace marrow {

std::vector<float> frameTimes(float seconds, float framesPerSecond) {
    std::vector<float> times;
    for (int frame = 0; static_cast<float>(frame) < seconds * framesPerSecond - 0.01f; ++frame)
        times.push_back(static_cast<float>(frame) / framesPerSecond);
    times.push_back(seconds);
    return times;
}

Clip sampledClip(std::string name, const std::vector<float>& times, const std::function<Pose(float)>& poseAt) {
    Clip clip{std::move(name), {}, {}};
    for (const float time : times) {
        const Pose pose = poseAt(time);
        while (clip.tracks.size() < pose.size()) clip.tracks.push_back({countOf(clip.tracks), times, {}});
        for (Track& track : clip.tracks) track.keys.push_back(pose[track.joint]);
    }
    const auto atRest = [](const JointPose& key) {
        return key.rotation.vec().isZero(2e-6f) && key.translation.isZero(0) && key.scale.isOnes(0);
    };
    std::erase_if(clip.tracks, [&](const Track& track) { return std::ranges::all_of(track.keys, atRest); });
    if (clip.tracks.empty()) clip.tracks.push_back({0, {times.back()}, {JointPose{}}}); // It keeps its length.
    return clip;
}

} // namespace marrow
