#include "core/animation/face_clips.h"

#include "core/model/face_shapes.h"

#include <sstream>

namespace marrow {
namespace {

constexpr float faceClipSeconds = 4;

using FaceKeys = std::map<std::string, std::map<float, float>>; ///< For each shape, its weight by time.

/// A lid falls in a twelfth of a second, and takes twice as long to rise. Keys are on frames at 30 a second.
void addBlink(FaceKeys& keys, float start) {
    for (const char* lid : {"eyeBlinkLeft", "eyeBlinkRight"})
        for (const auto& [frame, weight] : {std::pair{0, 0.0f}, {3, 1.0f}, {5, 1.0f}, {7, 0.4f}, {11, 0.0f}})
            keys[lid][start + static_cast<float>(frame) / 30] = weight;
}

/// "Hello there. How are you? Nice to meet you, friend", one sound after another.
void addSpeech(FaceKeys& keys, const std::map<std::string, std::string>& shapes) {
    std::istringstream sounds("E nn O O TH E RR sil aa U aa RR I U sil nn aa I SS DD U PP I CH U FF RR E nn DD");
    constexpr float step = 0.125f;
    float now = step;
    for (std::string sound; sounds >> sound; now += step) {
        std::string shape = "viseme_" + sound;
        float weight = sound.size() == 1 || sound == "aa" ? 0.9f : 0.75f;
        if (!shapes.contains(shape) && (sound.size() == 1 || sound == "aa")) shape = "jawOpen", weight = 0.3f;
        if (!shapes.contains(shape)) continue;
        keys[shape].emplace(now - step, 0);
        keys[shape][now] = weight;
        keys[shape][now + step] = 0;
    }
}

} // namespace

std::optional<Clip> faceClip(std::string_view name, const Scene& scene) {
    const auto shapes = faceShapesIn(scene);
    FaceKeys keys;
    if (name == "blink" && shapes.contains("eyeBlinkLeft")) {
        for (const float start : {0.4f, 2.4f, 2.9f}) addBlink(keys, start);
    } else if (name == "talk" && (shapes.contains("viseme_aa") || shapes.contains("jawOpen"))) {
        addSpeech(keys, shapes);
        for (const float start : {0.9f, 3.3f}) addBlink(keys, start);
        keys["browInnerUp"] = {{1.1f, 0}, {1.4f, 0.4f}, {1.8f, 0.4f}, {2.2f, 0}};
    } else {
        return std::nullopt;
    }
    Scene standard{.meshes = {Mesh{}}};
    Clip clip{.name = std::string(name)};
    for (auto& [shape, weights] : keys) {
        weights.insert({{0, 0}, {faceClipSeconds, 0}});
        MorphTrack& track = clip.morphTracks.emplace_back(MorphTrack{0, countOf(clip.morphTracks)});
        standard.meshes[0].morphTargets.push_back({shape});
        for (const auto& [time, weight] : weights) {
            track.times.push_back(time);
            track.weights.push_back(weight);
        }
    }
    clip.morphTracks = morphTracksFor(scene, clip, standard);
    return clip;
}

Pose lookingAt(const Skeleton& skeleton, Pose pose, const Vec3& forward, const Vec3& target) {
    pose.resize(skeleton.joints.size());
    for (const char* role : {"eye_l", "eye_r"}) {
        const int eye = skeleton.findRole(role);
        if (eye < 0) continue;
        pose[eye] = {};
        const Vec3 ahead = skeleton.joints[eye].orientation.conjugate() * forward;
        const Quat whole = rotationBetween(ahead, posedFrames(skeleton, pose)[eye].inverse() * target);
        const float angle = whole.angularDistance(Quat::Identity());
        pose[eye].rotation = Quat::Identity().slerp(std::min(1.0f, radians(30) / std::max(angle, 1e-6f)), whole);
    }
    return pose;
}

} // namespace marrow
