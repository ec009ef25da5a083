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

class Animation {
public:
    Animation(Builder& builder, const std::string& name) : builder_(builder), json_{{"name", name}} {}

    void addChannel(int node, const char* path, const std::vector<float>& times, std::string_view values, int width) {
        const auto [input, isNew] = inputs_.try_emplace(times, 0);
        if (isNew) input->second = builder_.addBounded(bytesOf(times), 1, Target::None);
        json_["channels"].push_back(
            {{"sampler", json_["samplers"].size()}, {"target", {{"node", node}, {"path", path}}}});
        json_["samplers"].push_back(
            {{"input", input->second}, {"output", builder_.addAccessor(values, Float, width, Target::None)}});
    }

    void addJoint(const Track& track, const JointPose& rest, const Channels& channels) {
        if (!channels.rotation) return;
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
        addChannel(track.joint, "rotation", times, bytesOf(rotations), 4);
        if (channels.translation) addChannel(track.joint, "translation", times, bytesOf(translations), 3);
        if (channels.scale) addChannel(track.joint, "scale", times, bytesOf(scales), 3);
    }

    /// glTF keys all of a mesh's targets together.
    void addMorphs(const Clip& clip, int index, const Mesh& mesh, int node) {
        std::vector<const MorphTrack*> tracks(mesh.morphTargets.size());
        std::vector<float> all, times, weights;
        for (const MorphTrack& track : clip.morphTracks) {
            if (track.mesh != index) continue;
            tracks[track.target] = &track;
            all.insert(all.end(), track.times.begin(), track.times.end());
        }
        std::ranges::sort(all);
        for (const float time : all) addTime(times, time);
        for (const float time : times)
            for (size_t target = 0; target < tracks.size(); ++target)
                weights.push_back(tracks[target] ? tracks[target]->at(time) : mesh.morphTargets[target].weight);
        if (!times.empty()) addChannel(node, "weights", times, bytesOf(weights), 1);
    }

    void finish() {
        if (json_.contains("channels")) builder_.add("animations", std::move(json_));
    }

private:
    Builder& builder_;
    Json json_;
    std::map<std::vector<float>, int> inputs_;
};

} // namespace

void addClips(Builder& builder, const Rig& rig, const std::vector<int>& nodeOfMesh) {
    const auto channels = animatedChannels(rig);
    for (const auto& clip : rig.clips) {
        Animation animation(builder, clip->name);
        for (const Track& track : tracksOfAll(*clip, rig.skeleton.size()))
            animation.addJoint(track, restOf(rig.skeleton, track.joint), channels[track.joint]);
        for (int mesh = 0; mesh < countOf(nodeOfMesh); ++mesh)
            if (nodeOfMesh[mesh] >= 0) animation.addMorphs(*clip, mesh, rig.scene->meshes[mesh], nodeOfMesh[mesh]);
        animation.finish();
    }
}

} // namespace marrow::io::gltf
