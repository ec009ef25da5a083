#include "core/io/gltf/read_clips.h"

#include "core/io/common/refusal.h"

namespace marrow::io::gltf {
namespace {

/// Keys of `width` numbers each, at strictly rising times, to be interpolated linearly.
struct Channel {
    size_t width = 0;
    std::vector<float> times, values;

    void add(float time, const float* value) {
        if (!times.empty() && !(time > times.back())) return;
        times.push_back(time);
        values.insert(values.end(), value, value + width);
    }
};

void addSpline(Channel& channel, float from, float to, const float* previous, const float* next) {
    const size_t width = channel.width;
    const int steps = static_cast<int>(std::clamp(std::ceil((to - from) * 60), 1.0f, 600.0f));
    std::vector<float> value(width);
    for (int step = 1; step < steps; ++step) {
        const float t = static_cast<float>(step) / static_cast<float>(steps), blend = t * t * (3 - 2 * t);
        for (size_t at = 0; at < width; ++at)
            value[at] = (1 - blend) * previous[at] + blend * next[at] +
                        (to - from) * t * (1 - t) * ((1 - t) * previous[width + at] - t * (next - width)[at]);
        channel.add(from + t * (to - from), value.data());
    }
}

/// `width` numbers make a key, and the accessor's elements hold `columns` of them each.
Channel readChannel(File& file, const Json& sampler, size_t width, int columns) {
    const std::string mode = textOr(sampler, "interpolation");
    const size_t perKey = mode == "CUBICSPLINE" ? 3 : 1, keys = file.count(member(sampler, "input"));
    checkKeyCount(static_cast<double>(keys));
    if (file.count(member(sampler, "output")) * columns != keys * perKey * width) refuseDamaged("animation.sampler");
    const auto times = file.floats(member(sampler, "input"), 1),
               values = file.floats(member(sampler, "output"), columns);
    for (const auto* numbers : {&times, &values})
        if (!std::ranges::all_of(*numbers, [](float number) { return std::isfinite(number); })) refuseNotFinite();
    Channel channel{width, {}, {}};
    for (size_t key = 0; key < keys; ++key) {
        const float* value = &values[(key * perKey + perKey / 2) * width];
        if (key > 0) {
            const float* previous = value - perKey * width;
            constexpr float stepSeconds = 1e-3f;
            if (mode == "STEP" && !std::equal(previous, value, value)) channel.add(times[key] - stepSeconds, previous);
            if (perKey == 3) addSpline(channel, times[key - 1], times[key], previous, value);
        }
        channel.add(times[key], value);
        checkKeyCount(static_cast<double>(channel.times.size()));
    }
    return channel;
}

/// Lays one of translation, rotation and scale over the node's track, at the times of both.
void overlay(Track& track, const Channel& channel, const std::string& path, const JointPose& rest) {
    Track own{track.joint, channel.times, std::vector<JointPose>(channel.times.size())};
    for (size_t key = 0; key < own.keys.size(); ++key) {
        const float* value = &channel.values[key * channel.width];
        if (path == "rotation")
            own.keys[key].rotation = Quat(value).norm() > 0 ? Quat(value).normalized() : Quat::Identity();
        else
            own.keys[key].translation = Vec3(value);
    }
    Track both{track.joint, {}, {}};
    std::ranges::set_union(track.times, own.times, std::back_inserter(both.times));
    for (const float time : both.times) {
        JointPose& key = both.keys.emplace_back(track.times.empty() ? rest : track.at(time));
        if (path == "rotation")
            key.rotation = own.at(time).rotation;
        else
            (path == "scale" ? key.scale : key.translation) = own.at(time).translation;
    }
    track = std::move(both);
}

void addMorphTracks(Clip& clip, int part, const Channel& channel) {
    for (size_t target = 0; target < channel.width && !channel.times.empty(); ++target) {
        MorphTrack& track =
            clip.morphTracks.emplace_back(MorphTrack{part, static_cast<int>(target), channel.times, {}});
        for (size_t key = 0; key < channel.times.size(); ++key)
            track.weights.push_back(channel.values[key * channel.width + target]);
    }
}

} // namespace

void readClips(File& file, const std::vector<JointPose>& rests, Model& model) {
    double keys = 0;
    for (const Json& animation : list(file.root(), "animations")) {
        Clip clip{textOr(animation, "name", "clip_" + std::to_string(model.clips.size() + 1)), {}, {}};
        const Json& samplers = list(animation, "samplers");
        std::map<int, Track> tracks;
        for (const Json& given : list(animation, "channels")) {
            const Json& target = member(given, "target");
            if (!target.contains("node")) continue;
            const int node = indexBelow(member(target, "node"), model.nodes.size());
            const int sampler = indexBelow(member(given, "sampler"), samplers.size());
            const std::string path = textOr(target, "path");
            Channel channel;
            if (path == "weights") {
                const auto part = std::ranges::find(model.parts, node, &Part::node);
                if (part == model.parts.end() || part->mesh.morphTargets.empty()) continue;
                channel = readChannel(file, samplers[sampler], part->mesh.morphTargets.size(), 1);
                addMorphTracks(clip, static_cast<int>(part - model.parts.begin()), channel);
            } else if (path == "rotation" || path == "translation" || path == "scale") {
                const int width = path == "rotation" ? 4 : 3;
                channel = readChannel(file, samplers[sampler], width, width);
                if (channel.times.empty()) continue;
                overlay(tracks.try_emplace(node, Track{node, {}, {}}).first->second, channel, path, rests[node]);
            }
            checkKeyCount(keys += static_cast<double>(channel.values.size()) / 10);
        }
        for (auto& [node, track] : tracks) clip.tracks.push_back(std::move(track));
        model.clips.push_back(std::move(clip));
    }
}

} // namespace marrow::io::gltf
