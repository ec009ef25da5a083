#include "core/animation/swing.h"

#include "core/animation/sampling.h"
#include "core/base/parallel.h"
#include "core/model/twist.h"
#include <utility>

namespace marrow {
namespace {

/// What `skinningTransforms` gives a joint, from what it gives its parent.
Affine moveBelow(std::span<const Affine> moves, const Joint& joint, const JointPose& pose) {
    const Affine frame = joint.frame();
    Affine own = frame * Eigen::Translation3f(pose.translation) * pose.rotation;
    own = own.scale(pose.scale) * frame.inverse(Eigen::Isometry);
    return joint.parent < 0 ? own : moves[joint.parent] * own;
}

} // namespace

Swing::Swing(const Rig& rig, bool drapes)
    : skeleton_(rig.skeleton), tips_(rig.skeleton.joints.size(), {Vec3::Zero(), Vec3::Zero()}) {
    if (fabricKindsOf(skeleton_).empty()) return;
    const SkinPoints skin = skinPointsOf(rig);
    springs_ = springsOf(rig, skin);
    hips_ = skeleton_.joints[std::max(skeleton_.findRole("pelvis"), 0)].position;
    if (drapes) drape_.emplace(rig, skin, springs_.chains);
    for (const SpringChain& chain : springs_.chains)
        for (size_t link = 0; link + 1 < chain.joints.size(); ++link) {
            const Vec3& tip = skeleton_.joints[chain.joints[link + 1]].position;
            tips_[chain.joints[link]] = {tip, tip};
        }
}

void Swing::swingLink(const SpringChain& chain, int link, float seconds, Tip& tip, Pose& pose,
                      std::vector<Affine>& moves) const {
    const int index = chain.joints[link];
    const Joint &joint = skeleton_.joints[index], &next = skeleton_.joints[chain.joints[link + 1]];
    const Affine posed = moveBelow(moves, joint, pose[index]);
    const Vec3 head = posed * joint.position, bone = posed * next.position - head;
    const auto atLength = [&](const Vec3& point) -> Vec3 { return head + bone.norm() * (point - head).normalized(); };

    Vec3 moved = atLength(tip.now + (1 - chain.drag) * (tip.now - tip.before) +
                          seconds * (chain.stiffness * bone.normalized() - chain.gravity * Vec3::UnitY()));
    for (const int each : chain.colliders) {
        const SpringCollider& collider = springs_.colliders[each];
        const Vec3 from = moves[collider.joint] * collider.from, to = moves[collider.joint] * collider.to;
        const Vec3 out = moved - from - alongSegment(moved, from, to) * (to - from);
        if (const float depth = collider.radius + chain.radius(link) - out.norm(); depth > 0)
            moved = atLength(moved + depth * out.normalized());
    }
    const Mat3 toLocal = (posed.linear() * joint.orientation).inverse();
    const Quat turned = rotationBetween(toLocal * bone, toLocal * (moved - head));
    if (turned.coeffs().allFinite()) { // A joint that is scaled to nothing has no direction.
        tip = {moved, tip.now};
        pose[index].rotation = (pose[index].rotation * turned).normalized();
    }
    moves[index] = moveBelow(moves, joint, pose[index]);
}

/// A spring's drag is against still air, in which a skirt that is calm on the spot would stream out behind a runner.
void Swing::shelterSkirts(std::span<const Affine> moves) {
    constexpr float sheltered = 0.8f;
    const int pelvis = std::max(skeleton_.findRole("pelvis"), 0);
    const Vec3 hips = moves[pelvis] * skeleton_.joints[pelvis].position;
    const Vec3 carried = sheltered * (hips - std::exchange(hips_, hips)).cwiseProduct(Vec3(1, 0, 1));
    for (const SpringChain& chain : springs_.chains)
        if (fabricKindOf(skeleton_.joints[chain.joints[0]].role) == "skirt" && carried.allFinite())
            for (const int joint : chain.joints)
                tips_[joint] = {tips_[joint].now + carried, tips_[joint].before + carried};
}

Pose Swing::step(Pose pose, float seconds) {
    if (empty()) return pose;
    pose.resize(skeleton_.joints.size());
    auto moves = skinningTransforms(skeleton_, pose);
    if (drape_) shelterSkirts(moves);
    for (const SpringChain& chain : springs_.chains) {
        for (int link = 0; link + 1 < countOf(chain.joints); ++link)
            swingLink(chain, link, seconds, tips_[chain.joints[link]], pose, moves);
        const int last = chain.joints.back();
        moves[last] = moveBelow(moves, skeleton_.joints[last], pose[last]);
    }
    if (!drape_) return pose;
    drape_->lift(skeleton_, pose);
    moves = skinningTransforms(skeleton_, pose);
    for (const SpringChain& chain : springs_.chains)
        for (size_t link = 0; link + 1 < chain.joints.size(); ++link) {
            Tip& tip = tips_[chain.joints[link]];
            const Vec3 lifted = moves[chain.joints[link]] * skeleton_.joints[chain.joints[link + 1]].position - tip.now;
            if (lifted.allFinite()) tip = {tip.now + lifted, tip.before + lifted}; // Cloth does not bounce.
        }
    return pose;
}

void Swing::settleIn(const Pose& pose) {
    constexpr int easing = 20, resting = 30;
    Pose last(skeleton_.joints.size());
    for (int count = 1; count <= easing + resting && !empty(); ++count) {
        const float share = std::min(static_cast<float>(count) / easing, 1.0f);
        Pose eased = pose;
        for (JointPose& each : eased)
            each = {Quat::Identity().slerp(share, each.rotation), share * each.translation, each.scale};
        // The way to where the clip starts is no motion of the character's.
        const int anchor = std::max(skeleton_.findRole("pelvis"), 0);
        carry(skinningTransforms(skeleton_, eased)[anchor] * skinningTransforms(skeleton_, last)[anchor].inverse());
        last = eased;
        (void)step(std::move(eased));
    }
}

void Swing::carry(const Affine& by) {
    if (!by.matrix().allFinite()) return;
    for (Tip& tip : tips_) tip = {by * tip.now, by * tip.before};
    hips_ = by * hips_;
}

float Swing::stir() const {
    float most = 0;
    for (const Tip& tip : tips_) most = std::max(most, (tip.now - tip.before).norm());
    return most;
}

Clip withSwing(const Clip& clip, const Skeleton& skeleton, Swing swing) {
    constexpr float warmUpSeconds = 2.5f, mostSteps = 200'000;
    const float duration = clip.duration();
    if (swing.empty() || clip.tracks.empty() || !(duration > 0)) return clip;
    const int steps = static_cast<int>(std::clamp(std::round(duration / Swing::stepSeconds), 1.0f, mostSteps));
    const auto timeAt = [&](int step) {
        return step == steps ? duration : duration * static_cast<float>(step) / static_cast<float>(steps);
    };
    const auto posed = [&](int step) { return withTwistDriven(skeleton, poseAt(clip, skeleton.size(), timeAt(step))); };
    const bool loops = endsAsItBegan(clip);

    swing.settleIn(posed(0));
    if (loops) {
        const int anchor = std::max(skeleton.findRole("pelvis"), 0);
        const Affine back =
            rigidMovesAt(clip, skeleton, 0)[anchor] * rigidMovesAt(clip, skeleton, duration)[anchor].inverse();
        const int warmUp = static_cast<int>(warmUpSeconds / Swing::stepSeconds);
        const auto wrapped = [&](int step) { return (step % steps + steps) % steps; };
        // Whole cycles, so that it starts from the pose that it settled in.
        for (int step = -steps * (1 + warmUp / steps) + 1; step < 0; ++step) {
            if (wrapped(step) == 0) swing.carry(back);
            (void)swing.step(posed(wrapped(step)));
        }
        swing.carry(back);
    }
    std::vector<Track> tracks;
    for (const SpringChain& chain : swing.springs().chains)
        for (const int joint : std::span(chain.joints).first(chain.joints.size() - 1)) tracks.push_back({joint});
    for (int step = 0; step <= steps; ++step) {
        const Pose pose = swing.step(posed(step));
        for (Track& track : tracks) track.times.push_back(timeAt(step)), track.keys.push_back(pose[track.joint]);
    }
    Clip result = clip;
    for (Track& track : tracks) {
        // What little one cycle differs from the next is spread over it.
        const Quat gap = track.keys.back().rotation.conjugate() * track.keys.front().rotation;
        for (int step = 1; step <= steps; ++step) {
            Quat& rotation = track.keys[step].rotation;
            if (loops) rotation *= Quat::Identity().slerp(smoothStep(0, duration, timeAt(step)), gap);
            if (rotation.dot(track.keys[step - 1].rotation) < 0) rotation.coeffs() = -rotation.coeffs();
        }
        std::erase_if(result.tracks, [&](const Track& own) { return own.joint == track.joint; });
        result.tracks.push_back(std::move(track));
    }
    return result;
}

Rig withSwingBaked(Rig rig) {
    const Swing swing(rig);
    if (swing.empty()) return rig;
    parallelFor(countOf(rig.clips), 1, [&](int clip) {
        rig.clips[clip] = std::make_shared<Clip>(withSwing(*rig.clips[clip], rig.skeleton, swing));
    });
    return rig;
}

} // namespace marrow
