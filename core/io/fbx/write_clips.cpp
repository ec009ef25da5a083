#include "core/io/fbx/properties.h"
#include "core/io/fbx/writer.h"

namespace marrow::io::fbx {
namespace {

/// A clip that ends this near a frame is taken to end on it.
constexpr double hundredthOfAFrame = 0.01;

/// Keys of up to three numbers.
struct Keys {
    std::vector<float> times;
    std::vector<Vec3> values;
    int width = 3;
    bool stepped = false; ///< Otherwise linear.

    void add(float time, const Vec3& value) {
        if (!times.empty() && ticksOf(time) <= ticksOf(times.back())) return;
        times.push_back(time);
        values.push_back(value);
    }
};

/// FBX blends Euler angles where we slerp, so keys are added until the two paths agree.
void extendAngles(Keys& angles, const Track& track, float to, int halvings) {
    constexpr float tolerance = 1e-4f, widestStep = 14; // Radians; degrees.
    const float from = angles.times.back();
    const Vec3 start = angles.values.back(), end = toEuler(track.at(to).rotation, start);
    const auto agrees = [&](float share) {
        const Quat slerped = track.at(std::lerp(from, to, share)).rotation;
        return fromEuler(start + share * (end - start)).angularDistance(slerped) < tolerance;
    };
    if (halvings == 0 || ((end - start).norm() < widestStep && agrees(0.5f) && agrees(0.25f)))
        return angles.add(to, end);
    extendAngles(angles, track, (from + to) / 2, halvings - 1);
    extendAngles(angles, track, to, halvings - 1);
}

Keys anglesOf(const Track& track) {
    Keys angles{{track.times[0]}, {toEuler(track.keys[0].rotation)}};
    for (size_t key = 1; key < track.times.size(); ++key) extendAngles(angles, track, track.times[key], 9);
    return angles;
}

Keys keysOf(const std::vector<float>& times, const std::vector<float>& values, float factor, bool stepped) {
    Keys keys{.width = static_cast<int>(values.size() / times.size()), .stepped = stepped};
    for (size_t key = 0; key < times.size() && keys.width <= 3; ++key) {
        Vec3 value = Vec3::Zero();
        for (int axis = 0; axis < keys.width; ++axis) value[axis] = factor * values[key * keys.width + axis];
        keys.add(times[key], value);
    }
    return keys;
}

/// Writes one clip as a stack of one layer.
class StackWriter {
public:
    StackWriter(Writer& out, const Clip& clip, const Written& written)
        : out_(out), written_(written), duration_(clip.duration()), end_(endOf(clip, written.frameRate)) {
        const Id stack = out.object("AnimationStack", clip.name, "AnimStack", "", [&] {
            out.record("Properties70", {}, [&] {
                for (const std::string span : {"Local", "Reference"}) {
                    out.property(span + "Start", "KTime", "", {Id{0}});
                    out.property(span + "Stop", "KTime", "", {end_});
                }
                writeUserProperties(out, clip.extras);
            });
        });
        layer_ = out.object("AnimationLayer", clip.name, "AnimLayer", "", [] {});
        out.connect(layer_, stack);
    }

    /// `track` holds changes from `rest`, whose rotation is the node's PreRotation.
    void addTransform(int branch, const Track& track, const JointPose& rest, const Channels& channels) {
        Keys places, sizes;
        for (size_t key = 0; key < track.keys.size(); ++key) {
            places.add(track.times[key], matrixOf(rest) * track.keys[key].translation * written_.scale);
            sizes.add(track.times[key], rest.scale.cwiseProduct(track.keys[key].scale));
        }
        const Id node = written_.nodes[branch];
        if (channels.translation) add(node, "Lcl Translation", places);
        if (channels.rotation) add(node, "Lcl Rotation", anglesOf(track));
        if (channels.scale) add(node, "Lcl Scaling", sizes);
    }

    void add(Id owner, const std::string& property, const Keys& keys) {
        const auto channels =
            keys.width == 3 ? std::vector<std::string>{"d|X", "d|Y", "d|Z"} : std::vector{"d|" + property};
        const std::string name = property.starts_with("Lcl ") ? property.substr(4, 1) : property;
        const Id node = out_.object("AnimationCurveNode", name, "AnimCurveNode", "", [&] {
            out_.record("Properties70", {}, [&] {
                for (int axis = 0; axis < countOf(channels); ++axis)
                    out_.property(channels[axis], "Number", "A", {keys.values[0][axis]});
            });
        });
        out_.connect(node, layer_);
        out_.connect(node, owner, property);
        const auto ticks = ticksFor(keys);
        for (int axis = 0; axis < countOf(channels); ++axis)
            out_.connect(writeCurve(keys, ticks, axis), node, channels[axis]);
    }

private:
    /// Readers measure a clip by its keys too, so a curve that ends with the clip ends on its last frame: exactly, or
    /// by one more key that holds its value.
    [[nodiscard]] std::vector<Id> ticksFor(const Keys& keys) const {
        std::vector<Id> ticks;
        for (const float time : keys.times) ticks.push_back(ticksOf(time));
        const auto slack = static_cast<Id>(hundredthOfAFrame * ticksPerSecond / written_.frameRate);
        if (ticks.back() < ticksOf(duration_) && ticks.back() < end_) return ticks;
        while (!ticks.empty() && ticks.back() >= end_ - slack) ticks.pop_back();
        ticks.push_back(end_);
        return ticks;
    }

    Id writeCurve(const Keys& keys, const std::vector<Id>& ticks, int axis) {
        constexpr int linear = 24836, constant = 2;
        constexpr float usualTangentWeights = 9.419963346924634e-30f; // Two 16-bit thirds, in the bits of a float.
        return out_.object("AnimationCurve", "", "AnimCurve", "", [&] {
            out_.record("Default", {keys.values[0][axis]});
            out_.record("KeyVer", {4008});
            out_.array<Id>("KeyTime", ticks);
            out_.array<float>("KeyValueFloat", ticks.size(), [&](const auto& put) {
                for (size_t key = 0; key + 1 < ticks.size(); ++key) put(keys.values[key][axis]);
                put(keys.values.back()[axis]);
            });
            out_.array<int>("KeyAttrFlags", std::array{keys.stepped ? constant : linear});
            out_.array<float>("KeyAttrDataFloat", std::array{0.0f, 0.0f, usualTangentWeights, 0.0f});
            out_.array<int>("KeyAttrRefCount", std::array{countOf(ticks)});
        });
    }

    Writer& out_;
    const Written& written_;
    float duration_;
    Id end_, layer_;
};

double framesOf(const Clip& clip, double rate) {
    return std::ceil(clip.duration() * rate - hundredthOfAFrame);
}

} // namespace

double frameRateOf(const Rig& rig) {
    if (const double stated = assetOf(*rig.scene).frameRate; stated > 0) {
        const auto standard =
            std::ranges::find_if(frameRates, [&](double rate) { return std::abs(rate - stated) < 2e-3; });
        return standard == frameRates.end() || *standard == 0 ? stated : *standard;
    }
    double least = 30;
    for (const auto& clip : rig.clips)
        for (const Track& track : clip->tracks)
            if (static_cast<float>(track.times.size() - 1) > 45 * track.times.back()) least = 60;
    for (const double rate : {30.0, 60.0, 48.0, 50.0, 120.0}) {
        const auto endsOnAFrame = [&](const auto& clip) {
            return framesOf(*clip, rate) - clip->duration() * rate < hundredthOfAFrame;
        };
        if (rate >= least && std::ranges::all_of(rig.clips, endsOnAFrame)) return rate;
    }
    return least;
}

Id endOf(const Clip& clip, double frameRate) {
    return std::llround(framesOf(clip, frameRate) * ticksPerSecond / frameRate);
}

void writeClips(Writer& out, const Rig& rig, const Written& written) {
    const Tree& tree = written.tree;
    const auto channels = animatedChannels(rig);
    for (const auto& clip : rig.clips) {
        StackWriter stack(out, *clip, written);
        for (const Track& track : tracksOfAll(*clip, rig.skeleton.size()))
            if (const int branch = tree.ofJoint[track.joint]; branch >= 0)
                stack.addTransform(branch, track, tree.branches[branch].local, channels[track.joint]);
        for (const Track& nodeTrack : clip->nodeTracks)
            if (const Track track = localTrack(rig, tree, nodeTrack);
                track.joint >= 0 && tree.branches[track.joint].joint < 0)
                stack.addTransform(track.joint, track, {}, {true, true, true});
        for (const MorphTrack& track : clip->morphTracks)
            stack.add(written.morphChannels[track.mesh][track.target], "DeformPercent",
                      keysOf(track.times, track.weights, 100, false));
        for (const ValueTrack& track : clip->valueTracks) {
            if (track.node < 0 || tree.ofNode[track.node] < 0 || track.property.starts_with('/')) continue;
            if (const Keys keys = keysOf(track.times, track.values, 1, track.stepped);
                keys.width == 1 || keys.width == 3)
                stack.add(written.nodes[tree.ofNode[track.node]],
                          track.property == "visible" ? "Visibility" : userPropertyName(track.property), keys);
        }
    }
}

} // namespace marrow::io::fbx
