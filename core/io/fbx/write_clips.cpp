#include "core/io/fbx/writer.h"

namespace marrow::io::fbx {
namespace {

/// Keys of up to three numbers, to be interpolated linearly.
struct Curves {
    std::vector<float> times;
    std::vector<Vec3> values;

    void add(float time, const Vec3& value) {
        if (!times.empty() && ticksOf(time) <= ticksOf(times.back())) return;
        times.push_back(time);
        values.push_back(value);
    }
};

/// FBX blends Euler angles where we slerp, so keys are added until the two paths agree.
void extendAngles(Curves& angles, const Track& track, float to, int halvings) {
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

Curves anglesOf(const Track& track) {
    Curves angles{{track.times[0]}, {toEuler(track.keys[0].rotation)}};
    for (size_t key = 1; key < track.times.size(); ++key) extendAngles(angles, track, track.times[key], 9);
    return angles;
}

Id writeCurve(Writer& out, const Curves& curves, int axis) {
    constexpr int linear = 24836;
    constexpr float usualTangentWeights = 9.419963346924634e-30f; // Two 16-bit thirds, in the bits of a float.
    return out.object("AnimationCurve", "", "AnimCurve", "", [&] {
        out.record("Default", {curves.values[0][axis]});
        out.record("KeyVer", {4008});
        out.array<Id>("KeyTime", curves.times.size(), [&](const auto& put) {
            for (const float time : curves.times) put(ticksOf(time));
        });
        out.array<float>("KeyValueFloat", curves.times.size(), [&](const auto& put) {
            for (const Vec3& value : curves.values) put(value[axis]);
        });
        out.array<int>("KeyAttrFlags", std::array{linear});
        out.array<float>("KeyAttrDataFloat", std::array{0.0f, 0.0f, usualTangentWeights, 0.0f});
        out.array<int>("KeyAttrRefCount", std::array{countOf(curves.times)});
    });
}

void writeCurves(Writer& out, Id layer, Id owner, const std::string& property, const Curves& curves) {
    const bool isTransform = property.starts_with("Lcl ");
    const auto channels = isTransform ? std::vector<std::string>{"d|X", "d|Y", "d|Z"} : std::vector{"d|" + property};
    const Id node =
        out.object("AnimationCurveNode", isTransform ? property.substr(4, 1) : property, "AnimCurveNode", "", [&] {
            out.record("Properties70", {}, [&] {
                for (int axis = 0; axis < countOf(channels); ++axis)
                    out.property(channels[axis], "Number", "A", {curves.values[0][axis]});
            });
        });
    out.connect(node, layer);
    out.connect(node, owner, property);
    for (int axis = 0; axis < countOf(channels); ++axis)
        out.connect(writeCurve(out, curves, axis), node, channels[axis]);
}

Id writeStack(Writer& out, const Clip& clip) {
    const Id stack = out.object("AnimationStack", clip.name, "AnimStack", "", [&] {
        out.record("Properties70", {}, [&] {
            for (const char* stop : {"LocalStop", "ReferenceStop"})
                out.property(stop, "KTime", "", {ticksOf(clip.duration())});
        });
    });
    const Id layer = out.object("AnimationLayer", clip.name, "AnimLayer", "", [] {});
    out.connect(layer, stack);
    return layer;
}

} // namespace

void writeClips(Writer& out, const Rig& rig, const Written& written) {
    const auto channels = animatedChannels(rig);
    for (const auto& clip : rig.clips) {
        const Id layer = writeStack(out, *clip);
        for (const Track& track : tracksOfAll(*clip, rig.skeleton.size())) {
            const JointPose rest = restOf(rig.skeleton, track.joint);
            Curves places, sizes;
            for (size_t key = 0; key < track.keys.size(); ++key) {
                places.add(track.times[key],
                           (rest.translation + rest.rotation * track.keys[key].translation) * written.scale);
                sizes.add(track.times[key], track.keys[key].scale);
            }
            const Id joint = written.joints[track.joint];
            if (channels[track.joint].translation) writeCurves(out, layer, joint, "Lcl Translation", places);
            if (channels[track.joint].rotation) writeCurves(out, layer, joint, "Lcl Rotation", anglesOf(track));
            if (channels[track.joint].scale) writeCurves(out, layer, joint, "Lcl Scaling", sizes);
        }
        for (const MorphTrack& track : clip->morphTracks) {
            Curves percents;
            for (size_t key = 0; key < track.times.size(); ++key)
                percents.add(track.times[key], {100 * track.weights[key], 0, 0});
            writeCurves(out, layer, written.morphChannels[track.mesh][track.target], "DeformPercent", percents);
        }
    }
}

} // namespace marrow::io::fbx
