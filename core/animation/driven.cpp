#include "core/animation/driven.h"

#include "core/model/correctives.h"
#include "core/model/morph.h"
#include "core/model/tissue.h"
#include "core/model/twist.h"

namespace marrow {
namespace {

/// Calls `visit(corrective, mesh, target)` for every morph target that a corrective drives.
template <class Visit>
void forDrivenTargets(const Rig& rig, const Visit& visit) {
    for (int corrective = 0; corrective < countOf(rig.correctives); ++corrective) {
        for (int mesh = 0; mesh < countOf(rig.scene->meshes); ++mesh) {
            const auto& targets = rig.scene->meshes[mesh].morphTargets;
            const auto found = std::ranges::find(targets, rig.correctives[corrective].morphTarget, &MorphTarget::name);
            if (found != targets.end()) visit(corrective, mesh, static_cast<int>(found - targets.begin()));
        }
    }
}

std::vector<float> sampleTimes(const Clip& clip) {
    const int steps = static_cast<int>(std::min(std::ceil(30 * clip.duration() - 1e-3f), 100'000.0f));
    std::vector<float> times{0};
    for (int step = 1; step <= steps; ++step)
        times.push_back(clip.duration() * static_cast<float>(step) / static_cast<float>(steps));
    return times;
}

Clip baked(const Rig& rig, const PoseSpace& space, const Clip& clip) {
    const auto times = sampleTimes(clip);
    std::vector<Track> twists;
    for (int joint = 0; joint < rig.skeleton.size(); ++joint)
        if (rig.skeleton.joints[joint].kind == JointKind::Twist &&
            std::ranges::count(clip.tracks, joint, &Track::joint) == 0)
            twists.push_back({joint, times});
    std::vector<std::vector<float>> shares;
    for (const float seconds : times) {
        const Pose pose =
            withTwistSwell(rig.skeleton, withTwistDriven(rig.skeleton, poseAt(clip, rig.skeleton.size(), seconds)));
        for (Track& track : twists) track.keys.push_back(pose[track.joint]);
        if (!rig.correctives.empty()) shares.push_back(space.shares(pose));
    }
    Clip result = clip;
    result.tracks.insert(result.tracks.end(), twists.begin(), twists.end());
    forDrivenTargets(rig, [&](int corrective, int mesh, int target) {
        if (std::ranges::any_of(clip.morphTracks,
                                [&](const MorphTrack& own) { return own.mesh == mesh && own.target == target; }))
            return;
        MorphTrack& track = result.morphTracks.emplace_back(MorphTrack{mesh, target, times});
        for (const auto& sample : shares) track.weights.push_back(sample[corrective]);
    });
    return result;
}

} // namespace

std::vector<float> correctiveShares(const Rig& rig, const Pose& pose) {
    return rig.correctives.empty() ? std::vector<float>{} : PoseSpace(rig.skeleton, rig.correctives).shares(pose);
}

std::vector<Vec3> correctiveOffsets(const Rig& rig, const Pose& pose) {
    const auto shares = correctiveShares(rig, pose);
    std::vector<Vec3> offsets = envelopeOffsets(rig, pose);
    forDrivenTargets(rig, [&](int corrective, int mesh, int target) {
        if (shares[corrective] == 0) return;
        offsets.resize(vertexCount(*rig.scene), Vec3::Zero());
        size_t vertex = 0;
        for (int earlier = 0; earlier < mesh; ++earlier) vertex += rig.scene->meshes[earlier].positions.size();
        addMorph(std::span(offsets).subspan(vertex), rig.scene->meshes[mesh].morphTargets[target], shares[corrective]);
    });
    return offsets;
}

Rig withDriversBaked(Rig rig) {
    if (rig.correctives.empty() && std::ranges::count(rig.skeleton.joints, JointKind::Twist, &Joint::kind) == 0)
        return rig;
    const PoseSpace space(rig.skeleton, rig.correctives);
    for (auto& clip : rig.clips) clip = std::make_shared<Clip>(baked(rig, space, *clip));
    return rig;
}

Rig withTwist(Rig rig, int perBone) {
    const int before = rig.skeleton.size();
    rig.skeleton = withTwistJoints(std::move(rig.skeleton), perBone);
    if (rig.skeleton.size() == before) return rig;
    if (rig.weights)
        rig.weights =
            std::make_shared<Weights>(withTwistShares(*rig.weights, flattened(*rig.scene).positions, rig.skeleton));
    return withDriversBaked(std::move(rig));
}

} // namespace marrow
