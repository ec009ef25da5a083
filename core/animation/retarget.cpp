#include "core/animation/retarget.h"

#include "core/animation/arms.h"
#include "core/animation/loose_joints.h"
#include "core/animation/retarget_creature.h"
#include "core/animation/retarget_humanoid.h"
#include "core/animation/sampling.h"

namespace marrow {
namespace {

/// For each joint of `to`, its partner in `from`, or -1.
std::vector<int> partnersOf(const Skeleton& from, const Skeleton& to) {
    std::vector<int> partners;
    for (const Joint& joint : to.joints) {
        const int byRole = from.findRole(joint.role);
        partners.push_back(byRole >= 0 ? byRole : from.find(joint.name));
    }
    return partners;
}

/// How much larger `to` is, by the spread of the paired joints.
float sizeRatio(const Skeleton& from, const Skeleton& to, const std::vector<int>& partners) {
    Box source, target;
    for (int joint = 0; joint < to.size(); ++joint) {
        if (partners[joint] < 0) continue;
        source.extend(from.joints[partners[joint]].position);
        target.extend(to.joints[joint].position);
    }
    const float size = source.diagonal().norm();
    return size > 0 ? target.diagonal().norm() / size : 1;
}

/// For bodies that stand alike at rest. Each joint turns in model space as its partner does, and shifts on the nearest
/// paired joint above it as its partner does on that one's.
Clip retargetAlike(const Clip& clip, const Skeleton& from, const Skeleton& to, const std::vector<int>& partners,
                   float rate) {
    const float scale = sizeRatio(from, to, partners);
    std::vector<int> above(to.joints.size(), -1); // A joint of `from`.
    for (int joint = 0; joint < to.size(); ++joint)
        if (const int parent = to.joints[joint].parent; parent >= 0)
            above[joint] = partners[parent] >= 0 ? partners[parent] : above[parent];
    return sampledClip(clip.name, frameTimes(clip.duration(), rate), [&](float seconds) {
        const auto moves = rigidMovesAt(clip, from, seconds);
        Pose pose(to.joints.size());
        for (int joint = 0; joint < to.size(); ++joint) {
            const int partner = partners[joint];
            if (partner < 0) continue;
            const Affine own =
                above[joint] < 0 ? moves[partner] : moves[above[joint]].inverse(Eigen::Isometry) * moves[partner];
            const Quat& axes = to.joints[joint].orientation;
            const Vec3& bound = from.joints[partner].position;
            const Vec3 shift = own * bound - bound;
            pose[joint].rotation = (axes.conjugate() * Quat(own.linear()) * axes).normalized();
            if (shift.norm() > 1e-5f * bound.norm()) pose[joint].translation = axes.conjugate() * shift * scale;
        }
        return pose;
    });
}

std::vector<std::string> missingRoles(const Skeleton& skeleton) {
    std::vector<std::string> missing;
    for (const char* role : {"pelvis", "head", "upperarm_l", "upperarm_r", "thigh_l", "thigh_r"})
        if (skeleton.findRole(role) < 0) missing.emplace_back(role);
    return missing;
}

/// The clip's moving joints that deform and have no partner, if they are most of those that do.
std::vector<std::string> tooManyUnpaired(const Clip& clip, const Skeleton& from, const std::vector<int>& partners) {
    std::vector<std::string> unpaired;
    size_t moving = 0;
    for (const Track& track : clip.tracks) {
        if (!from.joints[track.joint].carriesWeight()) continue;
        ++moving;
        if (std::ranges::count(partners, track.joint) == 0) unpaired.push_back(from.joints[track.joint].name);
    }
    return 2 * unpaired.size() > moving ? unpaired : std::vector<std::string>{};
}

/// Whether every joint has a partner in the same place, so that the clip needs no fitting.
bool isSameBody(const Skeleton& from, const Skeleton& to, const std::vector<int>& partners) {
    for (int joint = 0; joint < to.size(); ++joint)
        if (partners[joint] < 0 || !from.joints[partners[joint]].position.isApprox(to.joints[joint].position, 1e-3f))
            return false;
    return true;
}

} // namespace

Result<Clip> retarget(const Clip& clip, const Skeleton& from, const Skeleton& to, const RetargetOptions& options) {
    return retarget(clip, from, Rig{.skeleton = to}, options);
}

Result<Clip> retarget(const Clip& clip, const Skeleton& from, const Rig& rig, const RetargetOptions& options) {
    const Skeleton& to = rig.skeleton;
    if (clip.duration() > 60 * longestClipMinutes)
        return Error{Problem::TooLarge, Message::tr("The clip %1 is longer than %2 minutes. Cut it into parts.")
                                            .arg(clip.name)
                                            .arg(longestClipMinutes)};
    if (isBiped(from) && isBiped(to)) {
        Clip moved = retargetHumanoid(clip, from, to, options);
        if (options.fitArms)
            moved = withArmsFitted(moved, rig, clip, from, options.armSpacingDegrees, options.framesPerSecond);
        return withIkBonesFollowing(std::move(moved), to, options.framesPerSecond);
    }
    const auto unsuitable = [&](const Message& message, const std::vector<std::string>& names) {
        return Error{Problem::Unsuitable, message.arg(clip.name).arg(listed(names))};
    };
    if (const auto missing = missingRoles(to); isBiped(from) && !missing.empty())
        return unsuitable(Message::tr("The clip %1 is for a humanoid, and these bones were not found in the rig: %2. "
                                      "Label them, or choose a clip for this kind of body."),
                          missing);
    if (const auto missing = missingRoles(from); isBiped(to) && !missing.empty())
        return unsuitable(Message::tr("The rig is a humanoid, and these bones were not found in the clip %1: %2. "
                                      "Choose a clip for a humanoid."),
                          missing);
    const auto partners = partnersOf(from, to);
    if (options.plantFeet && !isBiped(from) && !isBiped(to) && !isSameBody(from, to, partners))
        if (auto planted = retargetCreature(clip, from, rig, options)) return std::move(*planted);
    auto unpaired = tooManyUnpaired(clip, from, partners);
    if (isBiped(from) != isBiped(to)) unpaired = {"upperarm_l", "upperarm_r"}; // One stands on them.
    if (!unpaired.empty() || std::ranges::count(partners, -1) == countOf(partners))
        return unsuitable(
            Message::tr(
                "The clip %1 moves bones that match none of the rig's: %2. Choose a clip for this kind of body."),
            unpaired);
    return retargetAlike(clip, from, to, partners, options.framesPerSecond);
}

} // namespace marrow
