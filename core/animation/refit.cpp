#include "core/animation/refit.h"

#include "core/animation/sampling.h"
#include "core/model/asset.h"
#include "core/model/correctives.h"
#include "core/model/humanoid.h"

#include <map>
#include <optional>
#include <utility>

namespace marrow {
namespace {

/// From a joint to the middle of its children.
struct Bone {
    Vec3 from, to;

    [[nodiscard]] float distance(const Vec3& point) const { return distanceToSegment(point, from, to); }
};

std::vector<Bone> bonesOf(const Skeleton& skeleton) {
    std::vector<Bone> bones;
    for (const auto& children : childLists(skeleton)) {
        const Vec3& from = skeleton.joints[bones.size()].position;
        Vec3 span = Vec3::Zero();
        for (const int child : children) span += (skeleton.joints[child].position - from) / countOf(children);
        bones.push_back({from, from + span});
    }
    return bones;
}

/// Of the joints that carry weight, the one whose bone is nearest to the middle of `bone`; or -1.
int nearestBone(const Skeleton& skeleton, const std::vector<Bone>& bones, const Bone& bone) {
    int nearest = -1;
    float least = INFINITY;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        // Bones that meet there are told apart by where they start.
        const float distance =
            bones[joint].distance((bone.from + bone.to) / 2) + 0.01f * (bones[joint].from - bone.from).norm();
        if (skeleton.joints[joint].carriesWeight() && distance < least) least = distance, nearest = joint;
    }
    return nearest;
}

/// For each new joint, the old one with which it shares most weight; or -1.
std::vector<int> bySharedWeight(const Rig& before, const Rig& after) {
    constexpr int mostSamples = 20'000;
    std::vector<int> found(after.skeleton.joints.size(), -1);
    if (!before.weights || !after.weights || before.scene->meshes.size() != after.scene->meshes.size()) return found;
    std::vector<std::map<int, float>> shared(found.size());
    const int step = 1 + before.weights->vertexCount() / mostSamples;
    int oldFirst = 0, newFirst = 0;
    for (size_t mesh = 0; mesh < before.scene->meshes.size(); ++mesh) {
        const int oldCount = countOf(before.scene->meshes[mesh].positions),
                  newCount = countOf(after.scene->meshes[mesh].positions);
        for (int vertex = 0; vertex < std::min(oldCount, newCount); vertex += step)
            for (const Influence& own : after.weights->of(newFirst + vertex))
                for (const Influence& old : before.weights->of(oldFirst + vertex))
                    if (own.weight * old.weight > 0) shared[own.joint][old.joint] += own.weight * old.weight;
        oldFirst += oldCount;
        newFirst += newCount;
    }
    for (size_t joint = 0; joint < found.size(); ++joint)
        if (!shared[joint].empty())
            found[joint] =
                std::ranges::max_element(shared[joint], {}, [](const auto& one) { return one.second; })->first;
    return found;
}

/// The clip's own keys, with more where they are far apart; or even frames, if the tracks' keys do not line up.
std::vector<float> timesOf(const Clip& clip, float rate) {
    constexpr float mostPerGap = 240, sameMoment = 1e-4f;
    std::vector<float> keyed;
    size_t longest = 0;
    for (const Track& track : clip.tracks) {
        keyed.insert(keyed.end(), track.times.begin(), track.times.end());
        longest = std::max(longest, track.times.size());
    }
    std::ranges::sort(keyed);
    std::vector<float> times{keyed.front()};
    for (const float next : keyed) {
        const float last = times.back(), gap = next - last;
        const auto steps = static_cast<int>(std::min(std::ceil(gap * rate - 0.01f), mostPerGap));
        for (int step = 1; step < steps; ++step) times.push_back(last + gap * step / steps);
        if (gap > sameMoment) times.push_back(next);
    }
    const float even = std::max(60 * keyed.back(), static_cast<float>(longest));
    return static_cast<float>(times.size()) > 2 * even ? frameTimes(keyed.back(), even / keyed.back()) : times;
}

/// `own`, a move in model space, as a change of `joint`. Only what it does to `pivot` counts as translation.
std::optional<JointPose> changeOf(const Affine& own, const Joint& joint, const Vec3& pivot, float reach) {
    if (!own.matrix().allFinite()) return std::nullopt;
    const Mat3 axes = joint.orientation.toRotationMatrix(), linear = axes.transpose() * own.linear() * axes;
    const Mat3 rotation = linear.isUnitary(1e-4f) && linear.determinant() > 0 ? linear : nearestRotation(linear);
    JointPose change{Quat(rotation).normalized(), axes.transpose() * (own * pivot - pivot),
                     (rotation.transpose() * linear).diagonal()};
    if (change.translation.norm() < reach) change.translation.setZero();
    if (change.scale.isOnes(1e-4f)) change.scale.setOnes();
    return change;
}

std::vector<Track> tracksFor(const Clip& clip, const Rig& before, const Skeleton& to,
                             std::span<const int> predecessors) {
    if (clip.tracks.empty()) return {};
    const Skeleton& from = before.skeleton;
    std::vector<int> above(to.joints.size(), -1); // The predecessor of the nearest joint above that has one.
    std::vector<bool> inBody(to.joints.size());
    Box bounds;
    for (int joint = 0; joint < to.size(); ++joint) {
        bounds.extend(to.joints[joint].position);
        const int parent = to.joints[joint].parent;
        if (parent < 0) continue;
        above[joint] = predecessors[parent] >= 0 ? predecessors[parent] : above[parent];
        inBody[joint] = inBody[parent] || (predecessors[parent] >= 0 && to.joints[parent].carriesWeight());
    }
    const float reach = 1e-5f * bounds.diagonal().norm(), rate = assetOf(*before.scene).frameRate;
    const auto times = timesOf(clip, rate > 0 ? rate : 30);
    std::vector<Track> tracks;
    for (int joint = 0; joint < to.size(); ++joint)
        if (predecessors[joint] >= 0 && predecessors[joint] != above[joint]) tracks.push_back({joint, times});
    for (const float seconds : times) {
        const auto moves = skinningTransforms(from, poseAt(clip, from.size(), seconds));
        for (Track& track : tracks) {
            const int old = predecessors[track.joint], parent = above[track.joint];
            const Joint& joint = to.joints[track.joint];
            // The top of the body goes where its flesh went. Below it, bones keep their lengths unless the old did not.
            const auto change = changeOf(parent < 0 ? moves[old] : moves[parent].inverse() * moves[old], joint,
                                         inBody[track.joint] ? from.joints[old].position : joint.position, reach);
            const JointPose last = track.keys.empty() ? JointPose{} : track.keys.back();
            JointPose& key = track.keys.emplace_back(change.value_or(last)); // Under a parent scaled to nothing.
            if (key.rotation.dot(last.rotation) < 0) key.rotation.coeffs() *= -1;
        }
    }
    const auto rests = [](const JointPose& key) {
        return key.rotation.vec().isZero(1e-6f) && key.translation.isZero(0) && key.scale.isOnes(0);
    };
    std::erase_if(tracks, [&](const Track& track) { return std::ranges::all_of(track.keys, rests); });
    if (tracks.empty() && to.size() > 0) tracks.push_back({0, {times.back()}, {JointPose{}}});
    return tracks;
}

/// For each old joint, the new one that has its role, or else the nearest of those that succeed it; or -1.
std::vector<int> successorsOf(const Skeleton& before, const Skeleton& after, std::span<const int> predecessors) {
    std::vector<int> successors(before.joints.size(), -1);
    for (int joint = 0; joint < after.size(); ++joint) {
        if (predecessors[joint] < 0) continue;
        const Joint& old = before.joints[predecessors[joint]];
        const auto rank = [&](const Joint& one) {
            return std::pair(old.role.empty() || one.role != old.role, (one.position - old.position).norm());
        };
        int& successor = successors[predecessors[joint]];
        if (successor < 0 || rank(after.joints[joint]) < rank(after.joints[successor])) successor = joint;
    }
    return successors;
}

Weights weightsFor(const Rig& rig, const Skeleton& after, std::span<const int> predecessors) {
    const auto oldBones = bonesOf(rig.skeleton), newBones = bonesOf(after);
    std::vector<std::vector<int>> heirs(oldBones.size());
    for (int joint = 0; joint < after.size(); ++joint)
        if (predecessors[joint] >= 0 && after.joints[joint].kind != JointKind::End)
            heirs[predecessors[joint]].push_back(joint);
    for (size_t old = 0; old < heirs.size(); ++old)
        if (heirs[old].empty()) heirs[old] = {std::max(nearestBone(after, newBones, oldBones[old]), 0)};
    Weights weights(rig.weights->vertexCount(), rig.weights->slots);
    std::vector<Influence> row;
    int vertex = 0;
    for (const Mesh& mesh : rig.scene->meshes) {
        for (const Vec3& point : mesh.positions) {
            row.clear();
            for (const auto& [joint, weight] : rig.weights->of(vertex))
                if (weight > 0)
                    row.push_back(
                        {std::ranges::min(heirs[joint], {}, [&](int heir) { return newBones[heir].distance(point); }),
                         weight});
            weights.set(vertex++, row);
        }
    }
    return weights;
}

} // namespace

std::vector<int> predecessorsOf(const Rig& before, const Rig& after) {
    const Skeleton &from = before.skeleton, &to = after.skeleton;
    const bool humanoids = isHumanoid(from) && isHumanoid(to);
    const auto sharing = bySharedWeight(before, after);
    const auto oldBones = bonesOf(from), newBones = bonesOf(to);
    std::vector<int> predecessors;
    std::vector<bool> led; // It, or a joint of the body above it, has a predecessor.
    for (const Joint& joint : to.joints) {
        const size_t index = predecessors.size();
        const bool follows = joint.parent >= 0 && led[joint.parent];
        int old = humanoids || joint.role == "root" ? from.findRole(joint.role) : -1;
        const bool isStandard = humanoids && standardHumanoid().findRole(joint.role) >= 0;
        if (old < 0 && joint.kind == JointKind::Deform && !(isStandard && follows))
            old = before.weights && after.weights ? sharing[index] : nearestBone(from, oldBones, newBones[index]);
        predecessors.push_back(old);
        led.push_back(follows || (old >= 0 && joint.carriesWeight()));
    }
    return predecessors;
}

Rig withMotionOf(const Rig& before, Rig after, std::span<const int> predecessors) {
    for (Joint& joint : after.skeleton.joints) joint.origin.clear();
    const auto successors = successorsOf(before.skeleton, after.skeleton, predecessors);
    for (int old = 0; old < before.skeleton.size(); ++old)
        if (const std::string& origin = before.skeleton.joints[old].origin;
            successors[old] >= 0 && origin != stillOrigin)
            after.skeleton.joints[successors[old]].origin = origin;
    std::vector<std::shared_ptr<const Clip>> clips;
    for (const auto& clip : before.clips)
        clips.push_back(
            std::make_shared<Clip>(Clip{clip->name, tracksFor(*clip, before, after.skeleton, predecessors),
                                        clip->morphTracks, clip->nodeTracks, clip->valueTracks, clip->extras}));
    after.clips.insert(after.clips.begin(), clips.begin(), clips.end());
    return after;
}

Rig refitted(const Rig& rig, Skeleton skeleton) {
    Rig after = rig;
    after.skeleton = std::move(skeleton);
    after.weights = nullptr;
    after.clips.clear();
    after.lockedJoints.clear();
    const auto predecessors = predecessorsOf(rig, after);
    for (int joint = 0; joint < after.skeleton.size(); ++joint)
        if (predecessors[joint] >= 0 &&
            std::ranges::count(rig.lockedJoints, rig.skeleton.joints[predecessors[joint]].name) > 0)
            after.lockedJoints.push_back(after.skeleton.joints[joint].name);
    if (rig.weights) after.weights = std::make_shared<Weights>(weightsFor(rig, after.skeleton, predecessors));
    const auto successors = successorsOf(rig.skeleton, after.skeleton, predecessors);
    for (Corrective& corrective : after.correctives)
        for (const auto& [name, rotation] : std::exchange(corrective.pose, {})) {
            const int old = rig.skeleton.find(name);
            if (old < 0 || successors[old] < 0) continue;
            const Joint& joint = after.skeleton.joints[successors[old]];
            const Quat change = joint.orientation.conjugate() * rig.skeleton.joints[old].orientation;
            corrective.pose.emplace_back(joint.name, change * rotation * change.conjugate());
        }
    return withoutCorrectives(withMotionOf(rig, std::move(after), predecessors),
                              [](const Corrective& corrective) { return corrective.pose.empty(); });
}

} // namespace marrow
