#include "core/animation/range_of_motion.h"

#include "core/animation/body_axes.h"
#include "core/animation/loose_joints.h"
#include "core/model/humanoid.h"

#include <map>

namespace marrow {
namespace {

enum class Toward { Up, Forward, Outward, Palm, AcrossPalm, Roll };

struct Move {
    Toward toward;
    float degrees;
};

struct Range {
    std::string_view stem;
    int act; ///< Parts with the same act move together in the clip.
    std::vector<Move> moves;
};

const std::vector<Range>& humanRanges() {
    using enum Toward;
    static const std::vector<Range> ranges{
        {"spine", 0, {{Forward, 20}, {Forward, -10}, {Outward, 14}, {Roll, 18}}},
        {"neck", 1, {{Forward, 22}, {Forward, -20}, {Outward, 16}, {Roll, 30}}},
        {"head", 1, {{Forward, 22}, {Forward, -20}, {Outward, 16}, {Roll, 38}}},
        {"clavicle", 2, {{Up, 20}, {Up, -6}, {Forward, 15}}},
        {"upperarm", 2, {{Up, 70}, {Up, -35}, {Forward, 70}, {Roll, 60}}},
        {"lowerarm", 3, {{Forward, 110}}},
        {"hand", 4, {{Palm, 55}, {Palm, -50}, {Roll, 80}}},
        {"thumb", 5, {{AcrossPalm, 30}}},
        {"index", 5, {{Palm, 70}}},
        {"middle", 5, {{Palm, 70}}},
        {"ring", 5, {{Palm, 70}}},
        {"pinky", 5, {{Palm, 70}}},
        {"thigh", 6, {{Forward, 90}, {Forward, -25}, {Outward, 40}, {Roll, -35}}},
        {"calf", 7, {{Forward, -115}}},
        {"foot", 8, {{Up, 25}, {Up, -35}}},
        {"ball", 8, {{Up, 35}}},
    };
    return ranges;
}

constexpr int firstOtherAct = 9;

const Range* humanRangeOf(const Joint& joint) {
    const auto found = std::ranges::find(humanRanges(), stemOf(joint.role), &Range::stem);
    return found == humanRanges().end() || joint.role.find("metacarpal") != std::string::npos ? nullptr : &*found;
}

std::vector<Quat> humanExtremes(const Skeleton& skeleton, const Joint& joint, const Vec3& bone, const Range& range) {
    const BodyAxes body = bodyAxesOf(skeleton);
    const Side side = sideOf(joint.role);
    const float sign = side == Side::Right ? -1 : 1;
    const Palm palm = palmOf(skeleton, side);
    std::vector<Quat> extremes;
    for (const auto& [toward, degrees] : range.moves) {
        Vec3 axis = sign * bone;
        switch (toward) {
        // Going by the body's axes keeps these right for an arm that hangs straight down.
        case Toward::Up: axis = range.act == 2 ? Vec3(sign * body.forward) : Vec3(-body.left); break;
        case Toward::Forward: axis = bone.cross(body.forward); break;
        case Toward::Outward: axis = bone.cross(sign * body.left); break;
        case Toward::Palm: axis = bone.cross(palm.facing); break;
        case Toward::AcrossPalm: axis = bone.cross(palm.facing - palm.thumbward); break;
        case Toward::Roll: break;
        }
        extremes.push_back(turnOf(joint, axis, degrees));
    }
    return extremes;
}

/// The axes are chosen so that a joint and its mirror image in X move as mirror images.
std::vector<Quat> plainExtremes(const Joint& joint, const Vec3& bone, float degrees, float side) {
    const Vec3 first = bone.cross(std::abs(bone.y()) < 0.7f ? Vec3::UnitY() : Vec3::UnitZ());
    const Vec3 second = side * bone.cross(first);
    return {turnOf(joint, first, degrees), turnOf(joint, first, -degrees), turnOf(joint, second, degrees),
            turnOf(joint, second, -degrees), turnOf(joint, side * bone, 0.7f * degrees)};
}

/// Runs of Deform joints without a fork.
struct Chains {
    std::vector<int> first;  ///< For each joint, its chain's first joint; -1 if no Deform joint is above it.
    std::vector<int> length; ///< By first joint.
    std::vector<int> forks;  ///< For each joint, how many chains are above its own.
};

Chains chainsOf(const Skeleton& skeleton) {
    const int count = skeleton.size();
    Chains chains{std::vector(count, -1), std::vector(count, 0), std::vector(count, 0)};
    std::vector<int> above(count, -1), children(count, 0);
    for (int joint = 0; joint < count; ++joint) {
        const int parent = skeleton.joints[joint].parent;
        if (parent >= 0) above[joint] = skeleton.joints[parent].kind == JointKind::Deform ? parent : above[parent];
        if (above[joint] >= 0 && skeleton.joints[joint].kind == JointKind::Deform) ++children[above[joint]];
    }
    const auto carriers = carriersOf(skeleton);
    int tops = 0;
    for (int joint = 0; joint < count; ++joint)
        tops += skeleton.joints[joint].kind == JointKind::Deform && above[joint] < 0 && carriers[joint] < 0;
    for (int joint = 0; joint < count; ++joint) {
        const int parent = above[joint];
        if (skeleton.joints[joint].kind != JointKind::Deform) continue;
        // The one top joint only turns the whole body, as does a pelvis.
        if (parent < 0 && carriers[joint] < 0 && (tops == 1 || skeleton.joints[joint].role == "pelvis")) continue;
        const bool continues = parent >= 0 && children[parent] == 1 && chains.first[parent] >= 0;
        chains.first[joint] = continues ? chains.first[parent] : joint;
        chains.forks[joint] = parent < 0 ? 0 : chains.forks[parent] + !continues;
        ++chains.length[chains.first[joint]];
    }
    return chains;
}

void carryLooseJoints(const Skeleton& skeleton, Clip& clip) {
    constexpr float keysPerSecond = 24;
    const auto carriers = carriersOf(skeleton);
    std::vector<Track> carried;
    for (int joint = 0; joint < skeleton.size(); ++joint)
        if (carriers[joint] >= 0) carried.push_back({joint});
    const int keys = carried.empty() ? 0 : static_cast<int>(clip.duration() * keysPerSecond) + 1;
    for (int key = 0; key < keys; ++key) {
        const float seconds = static_cast<float>(key) / keysPerSecond;
        const Pose pose = withLooseJointsCarried(skeleton, carriers, poseAt(clip, skeleton.size(), seconds));
        for (Track& track : carried) {
            track.times.push_back(seconds);
            track.keys.push_back(pose[track.joint]);
        }
    }
    std::erase_if(clip.tracks, [&](const Track& track) { return carriers[track.joint] >= 0; });
    clip.tracks.insert(clip.tracks.end(), carried.begin(), carried.end());
}

} // namespace

std::vector<std::vector<Quat>> jointRanges(const Skeleton& skeleton) {
    const bool human = isHumanoid(skeleton);
    const auto bones = boneDirections(skeleton);
    const Chains chains = chainsOf(skeleton);
    std::vector<std::vector<Quat>> ranges(skeleton.size());
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        if (chains.first[index] < 0) continue;
        if (const Range* range = human ? humanRangeOf(joint) : nullptr) {
            ranges[index] = humanExtremes(skeleton, joint, bones[index], *range);
            continue;
        }
        const float degrees =
            (human ? 20.0f : 55.0f) / std::sqrt(static_cast<float>(chains.length[chains.first[index]]));
        ranges[index] = plainExtremes(joint, bones[index], degrees, sideOf(joint.role) == Side::Right ? -1 : 1);
    }
    return ranges;
}

Clip rangeOfMotion(const Skeleton& skeleton) {
    constexpr float secondsPerMove = 1;
    constexpr int mostOtherActs = 5;
    const bool human = isHumanoid(skeleton);
    const auto ranges = jointRanges(skeleton);
    const Chains chains = chainsOf(skeleton);
    std::map<int, std::vector<int>> acts;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (ranges[joint].empty()) continue;
        const Range* range = human ? humanRangeOf(skeleton.joints[joint]) : nullptr;
        acts[range ? range->act : firstOtherAct + (human ? 0 : chains.forks[joint] % mostOtherActs)].push_back(joint);
    }

    Clip clip{"range_of_motion"};
    float start = 0;
    for (const auto& [act, joints] : acts) {
        float end = start;
        for (const int joint : joints) {
            Track track{joint, {start}, {JointPose{}}};
            for (const Quat& extreme : ranges[joint]) {
                const float from = track.times.back();
                track.times.insert(track.times.end(), {from + secondsPerMove / 2, from + secondsPerMove});
                track.keys.insert(track.keys.end(), {JointPose{extreme}, JointPose{}});
            }
            end = std::max(end, track.times.back());
            clip.tracks.push_back(std::move(track));
        }
        start = end;
    }
    carryLooseJoints(skeleton, clip);
    return clip;
}

} // namespace marrow
