#include "core/io/gltf/builder.h"

namespace marrow::io::gltf {
namespace {

void addTime(std::vector<float>& times, float time) {
    if (times.empty() || time > times.back()) times.push_back(std::max(time, 0.0f));
}

/// The track's key times, and more within wide turns: some readers blend quaternions linearly, which is only near to
/// a slerp over a small angle.
std::vector<float> timesOf(const Track& track) {
    constexpr float widestTurn = 0.25f;
    std::vector<float> times;
    for (size_t key = 0; key < track.keys.size(); ++key) {
        const size_t before = key == 0 ? 0 : key - 1;
        const int steps =
            static_cast<int>(track.keys[before].rotation.angularDistance(track.keys[key].rotation) / widestTurn) + 1;
        for (int step = 1; step < steps; ++step)
            addTime(times, std::lerp(track.times[before], track.times[key],
                                     static_cast<float>(step) / static_cast<float>(steps)));
        addTime(times, track.times[key]);
    }
    return times;
}

/// The moments between a track's keys at which its target has just one of its shapes, or none.
void addTurningTimes(const MorphTrack& track, const MorphTarget& target, std::vector<float>& times) {
    if (target.inBetweens.empty()) return;
    std::vector<float> stops{0};
    for (const InBetween& between : target.inBetweens) stops.push_back(between.fullAt);
    for (size_t key = 1; key < track.times.size(); ++key)
        for (const float stop : stops)
            if (const float along = (stop - track.weights[key - 1]) / (track.weights[key] - track.weights[key - 1]);
                along > 0 && along < 1)
                times.push_back(std::lerp(track.times[key - 1], track.times[key], along));
}

class Animation {
public:
    Animation(Builder& builder, const Clip& clip) : builder_(builder), json_{{"name", clip.name}} {
        builder.putExtras(json_, clip.extras);
    }

    /// The keys are whole local transforms, or with `rest` changes from it.
    void addBranch(int branch, const Track& track, const Channels& channels, const JointPose& rest = {}) {
        if (!channels.rotation || branch < 0) return;
        const auto times = timesOf(track);
        std::vector<Quat> rotations;
        std::vector<Vec3> translations, scales;
        for (const float time : times) {
            const JointPose key = track.at(time);
            Quat rotation = (rest.rotation * key.rotation).normalized();
            if (!rotations.empty() && rotation.dot(rotations.back()) < 0) rotation.coeffs() *= -1;
            rotations.push_back(rotation);
            translations.emplace_back(rest.translation + rest.rotation * key.translation);
            scales.push_back(key.scale);
        }
        addChannel(branch, "rotation", times, bytesOf(rotations), 4);
        if (channels.translation) addChannel(branch, "translation", times, bytesOf(translations), 3);
        if (channels.scale) addChannel(branch, "scale", times, bytesOf(scales), 3);
    }

    /// glTF keys all of a mesh's targets together.
    void addMorphs(int index, const std::vector<const MorphTrack*>& tracks) {
        const Mesh& mesh = builder_.rig.scene->meshes[index];
        if (mesh.positions.empty()) return;
        std::vector<float> all, times, own, weights;
        for (const MorphTrack* track : tracks) {
            all.insert(all.end(), track->times.begin(), track->times.end());
            addTurningTimes(*track, mesh.morphTargets[track->target], all);
        }
        std::ranges::sort(all);
        for (const float time : all) addTime(times, time);
        for (const MorphTarget& target : mesh.morphTargets) own.push_back(target.weight);
        for (const float time : times) {
            for (const MorphTrack* track : tracks) own[track->target] = track->at(time);
            std::ranges::copy(targetWeights(mesh, own), std::back_inserter(weights));
        }
        addChannel(builder_.tree.ofMesh[index], "weights", times, bytesOf(weights), 1);
    }

    void addValues(const ValueTrack& track) {
        const size_t width = track.values.size() / track.times.size();
        const std::string pointer = pointerFor(track);
        if (pointer.empty() || width > 4) return;
        std::vector<float> times, values;
        for (size_t key = 0; key < track.times.size(); ++key) {
            addTime(times, track.times[key]);
            values.resize(times.size() * width);
            std::copy_n(&track.values[key * width], width, &values[values.size() - width]);
        }
        const bool isSwitch = track.property == "visible";
        std::vector<std::uint8_t> switches;
        for (const float value : values) switches.push_back(value > 0 ? 1 : 0);
        builder_.useExtension("KHR_animation_pointer");
        Json target{{"path", "pointer"}};
        target["extensions"]["KHR_animation_pointer"]["pointer"] = pointer;
        add(std::move(target), times,
            isSwitch ? builder_.addAccessor(bytesOf(switches), UnsignedByte, 1, Target::None)
                     : builder_.addAccessor(bytesOf(values), Float, static_cast<int>(width), Target::None));
        if (isSwitch || track.stepped) json_["samplers"].back()["interpolation"] = "STEP";
    }

    void finish() {
        if (json_.contains("channels")) builder_.add("animations", std::move(json_));
    }

private:
    void add(Json target, const std::vector<float>& times, int output) {
        const auto [input, isNew] = inputs_.try_emplace(times, 0);
        if (isNew) input->second = builder_.addBounded(bytesOf(times), 1, Target::None);
        json_["channels"].push_back({{"sampler", json_["samplers"].size()}, {"target", std::move(target)}});
        json_["samplers"].push_back({{"input", input->second}, {"output", output}});
    }

    void addChannel(int branch, const char* path, const std::vector<float>& times, std::string_view values, int width) {
        add({{"node", builder_.numberOf[branch]}, {"path", path}}, times,
            builder_.addAccessor(values, Float, width, Target::None));
    }

    /// Empty if the track's node is not written. A node whose visibility changes must state it.
    std::string pointerFor(const ValueTrack& track) {
        if (track.node < 0) return track.property.starts_with('/') ? track.property : "";
        const int branch = builder_.tree.ofNode[track.node];
        if (branch < 0) return {};
        const int number = builder_.numberOf[branch];
        const std::string node = "/nodes/" + std::to_string(number);
        if (track.property.starts_with('/')) return node + track.property;
        if (track.property != "visible") return node + (Json::json_pointer("/extras") / track.property).to_string();
        builder_.useExtension("KHR_node_visibility");
        builder_.root["nodes"][number]["extensions"]["KHR_node_visibility"].emplace("visible", true);
        return node + "/extensions/KHR_node_visibility/visible";
    }

    Builder& builder_;
    Json json_;
    std::map<std::vector<float>, int> inputs_;
};

} // namespace

void addClips(Builder& builder) {
    const Rig& rig = builder.rig;
    const auto channels = animatedChannels(rig);
    for (const auto& clip : rig.clips) {
        Animation animation(builder, *clip);
        // A clip of morphs or of a camera alone leaves the body to the clips that play with it.
        for (const Track& track : tracksOfAll(*clip, rig.skeleton.size()))
            if (const int branch = builder.tree.ofJoint[track.joint]; branch >= 0 && !clip->tracks.empty())
                animation.addBranch(branch, track, channels[track.joint], builder.tree.branches[branch].local);
        for (const Track& given : clip->nodeTracks) {
            const Track track = localTrack(rig, builder.tree, given);
            animation.addBranch(track.joint, track, {true, true, true});
        }
        std::map<int, std::vector<const MorphTrack*>> byMesh;
        for (const MorphTrack& track : clip->morphTracks) byMesh[track.mesh].push_back(&track);
        for (const auto& [mesh, tracks] : byMesh) animation.addMorphs(mesh, tracks);
        for (const ValueTrack& track : clip->valueTracks) animation.addValues(track);
        animation.finish();
    }
}

} // namespace marrow::io::gltf
