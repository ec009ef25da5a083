#include "core/animation/clip_edits.h"

#include "core/animation/body_axes.h"
#include "core/animation/sampling.h"
#include "core/model/rebind.h"

#include <numeric>

namespace marrow {
namespace {

constexpr float framesPerSecond = 60;

template <class AnyTrack, class Key>
void trim(AnyTrack& track, std::vector<Key> AnyTrack::*keys, float from, float to) {
    std::vector<float> times{0};
    std::vector<Key> kept{track.at(from)};
    for (size_t key = 0; key < track.times.size(); ++key) {
        if (track.times[key] - from <= times.back() || track.times[key] - from >= to - from) continue;
        times.push_back(track.times[key] - from);
        kept.push_back((track.*keys)[key]);
    }
    times.push_back(to - from);
    kept.push_back(track.at(to));
    track.times = std::move(times);
    track.*keys = std::move(kept);
}

/// Each joint's partner on the other side: by its role, or else by its place below its parent's partner.
std::vector<int> twinsOf(const Skeleton& skeleton, const Mat3& mirror) {
    const auto& joints = skeleton.joints;
    std::vector<int> twins;
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = joints[index];
        int& twin = twins.emplace_back(skeleton.findRole(mirroredRole(joint.role)));
        if (twin >= 0) continue;
        twin = index;
        if (joint.parent < 0) continue;
        const Vec3 span = mirror * (joint.position - joints[joint.parent].position);
        const Vec3 wanted = joints[twins[joint.parent]].position + span;
        // Spacers lie on their parents, so only the sides of the joints below tell them apart.
        const auto sideBelow = [&](int above) {
            int balance = 0;
            for (int other = above; other < skeleton.size(); ++other)
                if (const Side side = sideOf(joints[other].role); descendsFrom(skeleton, other, above))
                    balance += side == Side::Left ? 1 : side == Side::Right ? -1 : 0;
            return std::clamp(balance, -1, 1);
        };
        float least = std::numeric_limits<float>::max();
        for (int other = 0; other < skeleton.size(); ++other) {
            if (joints[other].parent != twins[joint.parent] || !joints[other].role.empty()) continue;
            const float gap = (joints[other].position - wanted).norm();
            if (gap >= least || sideBelow(other) != -sideBelow(index)) continue;
            least = gap;
            twin = other;
        }
    }
    return twins;
}

float sizeOf(const Skeleton& skeleton) {
    Box box;
    for (const Joint& joint : skeleton.joints) box.extend(joint.position);
    return box.sizes().maxCoeff();
}

/// A path without its sway. One that never strays by `sway` from a straight line becomes that line. The ends stay, so
/// a loop is still one.
std::vector<float> steadied(const std::vector<float>& path, const std::vector<float>& times, float sway) {
    const int last = countOf(path) - 1, reach = std::min(static_cast<int>(framesPerSecond / 2), last);
    const float change = path.back() - path.front(), lasting = std::abs(change) < sway / 4 ? 0 : change;
    std::vector<float> strays, result;
    for (int frame = 0; frame <= last; ++frame)
        strays.push_back(path[frame] - path.front() - change * times[frame] / times.back());
    const bool straight = std::ranges::all_of(strays, [&](float stray) { return std::abs(stray) < sway; });
    for (int frame = 0; frame <= last; ++frame) {
        float sum = 0;
        for (int near = frame - reach; !straight && near <= frame + reach; ++near)
            sum += near < 0 ? -strays[-near] : near > last ? -strays[2 * last - near] : strays[near];
        result.push_back(lasting * times[frame] / times.back() + sum / static_cast<float>(2 * reach + 1));
    }
    return result;
}

} // namespace

Clip trimmed(Clip clip, float from, float to) {
    for (Track& track : clip.tracks) trim(track, &Track::keys, from, to);
    for (MorphTrack& track : clip.morphTracks) trim(track, &MorphTrack::weights, from, to);
    return clip;
}

Clip atSpeed(Clip clip, float speed) {
    for (Track& track : clip.tracks)
        for (float& time : track.times) time /= speed;
    for (MorphTrack& track : clip.morphTracks)
        for (float& time : track.times) time /= speed;
    return clip;
}

Clip mirroredClip(Clip clip, const Skeleton& skeleton) {
    const Vec3 left = uprightOf(skeleton).conjugate() * Vec3::UnitX();
    const Mat3 mirror = Mat3::Identity() - 2 * left * left.transpose();
    const auto twins = twinsOf(skeleton, mirror);
    std::vector<Track> tracks;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const auto found = std::ranges::find(clip.tracks, twins[joint], &Track::joint);
        if (found == clip.tracks.end()) continue;
        const Mat3 change = skeleton.joints[joint].orientation.conjugate().toRotationMatrix() * mirror *
                            skeleton.joints[twins[joint]].orientation.toRotationMatrix();
        Track& track = tracks.emplace_back(*found);
        track.joint = joint;
        for (JointPose& key : track.keys) {
            key.rotation.vec() = -change * key.rotation.vec();
            key.translation = change * key.translation;
        }
    }
    clip.tracks = std::move(tracks);
    return clip;
}

Clip looped(const Clip& clip, const Skeleton& skeleton) {
    const float duration = clip.duration(), blendFrom = duration - std::min(0.5f, duration / 2);
    if (!(duration > 0)) return clip;
    auto wanted = rigidMovesAt(clip, skeleton, 0);
    const auto ending = rigidMovesAt(clip, skeleton, duration);
    const int pelvis = std::max(skeleton.findRole("pelvis"), 0);
    const Vec3 &hips = skeleton.joints[pelvis].position, up = uprightOf(skeleton).conjugate() * Vec3::UnitY();
    Vec3 travel = ending[pelvis] * hips - wanted[pelvis] * hips;
    travel -= up * up.dot(travel);
    if (travel.norm() > 0.15f * sizeOf(skeleton))
        for (Affine& move : wanted) move.pretranslate(travel);
    const Pose goal = poseOf(skeleton, wanted), end = poseOf(skeleton, ending);
    return sampledClip(clip.name, frameTimes(duration, framesPerSecond), [&](float seconds) {
        Pose pose = poseOf(skeleton, rigidMovesAt(clip, skeleton, seconds));
        const float share = smoothStep(blendFrom, duration, seconds);
        for (int joint = 0; joint < skeleton.size(); ++joint) {
            pose[joint].rotation *=
                Quat::Identity().slerp(share, end[joint].rotation.conjugate() * goal[joint].rotation);
            pose[joint].translation += share * (goal[joint].translation - end[joint].translation);
        }
        return pose;
    });
}

Rig withRoot(Rig rig) {
    if (rig.skeleton.findRole("root") >= 0) return rig;
    Skeleton skeleton = rig.skeleton;
    std::string name = "root";
    while (skeleton.find(name) >= 0) name += '_';
    for (Joint& joint : skeleton.joints) ++joint.parent;
    skeleton.joints.insert(skeleton.joints.begin(), {.name = name, .kind = JointKind::Control, .role = "root"});
    std::vector<int> follows(skeleton.joints.size());
    std::iota(follows.begin(), follows.end(), -1);
    return withSkeleton(std::move(rig), skeleton, follows);
}

Clip withRootMotion(const Clip& clip, const Skeleton& skeleton) {
    const int root = skeleton.findRole("root"), pelvis = skeleton.findRole("pelvis");
    if (root < 0 || pelvis < 0 || !(clip.duration() > 0)) return clip;
    const Quat upright = uprightOf(skeleton);
    const auto times = frameTimes(clip.duration(), framesPerSecond);
    std::vector<float> across, along, headings;
    for (const float seconds : times) {
        const Affine move = rigidMovesAt(clip, skeleton, seconds)[pelvis];
        const Vec3 place = upright * (move * skeleton.joints[pelvis].position);
        const Quat turned = upright * Quat(move.linear()) * upright.conjugate();
        const float heading = 2 * std::atan2(turned.y(), turned.w()), before = headings.empty() ? 0 : headings.back();
        across.push_back(place.x());
        along.push_back(place.z());
        headings.push_back(before + std::remainder(heading - before, 2 * pi));
    }
    const float sway = 0.1f * sizeOf(skeleton);
    across = steadied(across, times, sway);
    along = steadied(along, times, sway);
    headings = steadied(headings, times, radians(25));

    size_t frame = 0;
    Clip result = sampledClip(clip.name, times, [&](float seconds) {
        auto moves = rigidMovesAt(clip, skeleton, seconds);
        moves[root] =
            Eigen::Translation3f(upright.conjugate() * Vec3(across[frame], 0, along[frame])) *
            turnAbout(skeleton.joints[root].position, turn(upright.conjugate() * Vec3::UnitY(), headings[frame]));
        ++frame;
        for (int joint = root + 1; joint < skeleton.size(); ++joint) // Controls that stood still go along.
            if (const Joint& each = skeleton.joints[joint]; each.kind == JointKind::Control && each.parent == root &&
                                                            !descendsFrom(skeleton, pelvis, joint) &&
                                                            std::ranges::count(clip.tracks, joint, &Track::joint) == 0)
                moves[joint] = moves[root];
        return poseOf(skeleton, moves);
    });
    result.morphTracks = clip.morphTracks;
    return result;
}

} // namespace marrow
