#include "core/io/gltf/read_clips.h"

#include "core/io/common/refusal.h"
#include "core/io/gltf/read_scene.h"

#include <charconv>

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
Channel readChannel(File& file, const Json& sampler, size_t width, int columns, Budget& budget,
                    bool keepSteps = false) {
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
            if (mode == "STEP" && !keepSteps && !std::equal(previous, value, value))
                channel.add(times[key] - stepSeconds, previous);
            if (perKey == 3) addSpline(channel, times[key - 1], times[key], previous, value);
        }
        channel.add(times[key], value);
        checkKeyCount(static_cast<double>(channel.times.size()));
    }
    const auto added = static_cast<double>(std::max(channel.times.size(), keys) - keys);
    budget.addKeys(added * std::max(1.0 / 3, static_cast<double>(width) / 8));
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

/// What a channel moves: a node's "rotation" and the like, or else what a ValueTrack calls its property.
struct Aim {
    int node = -1;
    std::string path;
    bool isValue = false;
};

Aim aimOf(const Json& target, size_t nodes) {
    const std::string pointer = textOr(extension(target, "KHR_animation_pointer"), "pointer");
    if (!pointer.starts_with('/')) {
        if (!target.contains("node")) return {};
        return {indexBelow(member(target, "node"), nodes), textOr(target, "path")};
    }
    constexpr std::string_view start = "/nodes/", own = "/extras/";
    if (!pointer.starts_with(start)) return {-1, pointer, true};
    int node = -1;
    const std::string rest = std::from_chars(&pointer[start.size()], pointer.data() + pointer.size(), node).ptr;
    node = indexBelow(node, nodes);
    if (rest == "/translation" || rest == "/rotation" || rest == "/scale" || rest == "/weights")
        return {node, rest.substr(1)};
    if (rest == "/extensions/KHR_node_visibility/visible") return {node, "visible", true};
    const bool isProperty = rest.starts_with(own) && rest.find('/', own.size()) == std::string::npos;
    return {node, isProperty ? Json::json_pointer(rest).back() : rest, true};
}

void addValueTrack(File& file, const Json& sampler, const Aim& aim, Model& model, Budget& budget) {
    if (aim.path.starts_with("/meshes/") || aim.path.starts_with("/weights/")) {
        model.asset.unread.push_back("KHR_animation_pointer " + aim.path);
        return;
    }
    const int width = widthOf(textOr(file.entry("accessors", member(sampler, "output")), "type"));
    Channel channel = readChannel(file, sampler, width, width, budget, true);
    if (!channel.times.empty())
        model.clips.back().valueTracks.push_back({aim.node, aim.path, std::move(channel.times),
                                                  std::move(channel.values),
                                                  textOr(sampler, "interpolation") == "STEP"});
}

} // namespace

void readClips(File& file, const std::vector<JointPose>& rests, Model& model, Budget& budget) {
    std::multimap<int, int> partsOf; // Instances hang below the node that the file animates.
    for (int part = 0; part < countOf(model.parts); ++part) {
        const int node = model.parts[part].node;
        partsOf.emplace(node < countOf(rests) ? node : model.nodes[node].parent, part);
    }
    for (const Json& animation : list(file.root(), "animations")) {
        Clip& clip =
            model.clips.emplace_back(Clip{textOr(animation, "name", "clip_" + std::to_string(model.clips.size() + 1))});
        clip.extras = extrasOf(animation);
        const Json& samplers = list(animation, "samplers");
        std::map<int, Track> tracks;
        for (const Json& given : list(animation, "channels")) {
            const Aim aim = aimOf(member(given, "target"), rests.size());
            const Json& sampler = samplers[indexBelow(member(given, "sampler"), samplers.size())];
            if (aim.isValue) {
                addValueTrack(file, sampler, aim, model, budget);
            } else if (aim.path == "weights") {
                for (auto [entry, end] = partsOf.equal_range(aim.node); entry != end; ++entry) {
                    const size_t targets = model.parts[entry->second].mesh.morphTargets.size();
                    if (targets == 0) break;
                    const Channel channel = readChannel(file, sampler, targets, 1, budget);
                    if (model.parts[entry->second].node != aim.node)
                        budget.addKeys(static_cast<double>(channel.values.size()) / 8);
                    addMorphTracks(clip, entry->second, channel);
                }
            } else if (aim.path == "rotation" || aim.path == "translation" || aim.path == "scale") {
                const int width = aim.path == "rotation" ? 4 : 3;
                const Channel channel = readChannel(file, sampler, width, width, budget);
                if (channel.times.empty()) continue;
                overlay(tracks.try_emplace(aim.node, Track{aim.node}).first->second, channel, aim.path,
                        rests[aim.node]);
            }
        }
        for (auto& [node, track] : tracks) clip.tracks.push_back(std::move(track));
    }
}

} // namespace marrow::io::gltf
