#include "core/animation/retarget_humanoid.h"

#include "core/animation/body_axes.h"
#include "core/animation/contacts.h"
#include "core/animation/puppet.h"
#include "core/animation/sampling.h"
#include "core/model/humanoid.h"

namespace marrow {
namespace {

Vec3 placeOf(const Skeleton& skeleton, const char* role) {
    return skeleton.joints[skeleton.findRole(role)].position;
}

Vec3 hipsOf(const Skeleton& skeleton) {
    return (placeOf(skeleton, "thigh_l") + placeOf(skeleton, "thigh_r")) / 2;
}

/// An upright biped, measured in its T-pose with its feet on the floor.
struct Stance {
    Skeleton skeleton;
    std::array<Leg, 2> legs;
    std::vector<Quat> toTPose; ///< Each joint's whole rotation from the bind pose.
    Vec3 hips;
    std::array<Vec3, 2> ankles, toBalls; ///< Only of whole legs.
    float legLength = 0;

    explicit Stance(const Skeleton& given)
        : skeleton(transformed(given, Affine(uprightOf(given)))), legs{Leg(skeleton, Side::Left),
                                                                       Leg(skeleton, Side::Right)},
          hips(hipsOf(skeleton)) {
        for (const Affine& move : skinningTransforms(skeleton, humanoidRestPose(skeleton)))
            toTPose.emplace_back(move.linear());
        if (hasWholeLegs())
            measureLegs();
        else
            legLength = hips.y() > 0 ? hips.y() : (placeOf(skeleton, "head") - hips).norm();
    }

    [[nodiscard]] bool hasWholeLegs() const { return legs[0].isWhole() && legs[1].isWhole(); }
    [[nodiscard]] const Vec3& at(int joint) const { return skeleton.joints[joint].position; }
    [[nodiscard]] float lengthOf(const Leg& leg) const {
        return (at(leg.calf) - at(leg.thigh)).norm() + (at(leg.foot) - at(leg.calf)).norm();
    }

private:
    void measureLegs() {
        const float ankleHeight = std::min(at(legs[0].foot).y(), at(legs[1].foot).y());
        legLength = (lengthOf(legs[0]) + lengthOf(legs[1])) / 2;
        hips.y() = ankleHeight + legLength;
        for (int side = 0; side < 2; ++side) {
            const Leg& leg = legs[side];
            ankles[side] = {at(leg.thigh).x(), ankleHeight, at(leg.thigh).z()};
            toBalls[side] =
                leg.ball < 0 ? Vec3(0, 0, 0.15f * legLength) : toTPose[leg.foot] * (at(leg.ball) - at(leg.foot));
        }
    }
};

/// The source's foot at one moment.
struct Footing {
    Quat turn;    ///< From the T-pose.
    Vec3 travel;  ///< Of the ankle, from the T-pose.
    float height; ///< Of the ankle or the ball, whichever is lower, above its place in the T-pose.
};

class Transfer {
public:
    Transfer(const Clip& clip, const Skeleton& from, const Skeleton& to, const RetargetOptions& options)
        : clip_(clip), source_(from), target_(to), puppet_(target_.skeleton),
          scale_(source_.legLength > 0 ? target_.legLength / source_.legLength : 0),
          plantsFeet_(options.plantFeet && source_.hasWholeLegs() && target_.hasWholeLegs() && scale_ > 0) {
        pairJoints();
        findFloor();
        if (plantsFeet_) steadyBalls(frameTimes(clip.duration(), options.framesPerSecond));
    }

    Pose poseAt(float seconds) {
        const auto moves = sourceMoves(seconds);
        for (const auto& [from, to] : pairs_) puppet_.turns[to] = turnOf(moves, from) * target_.toTPose[to];
        Vec3 hips = Vec3::Zero();
        for (const Leg& leg : source_.legs) hips += moves[leg.thigh] * source_.at(leg.thigh) / 2;
        puppet_.hips = target_.hips + scale_ * (hips - source_.hips);
        if (plantsFeet_) plantFeet({footingOf(moves, 0), footingOf(moves, 1)}, seconds);
        return puppet_.pose();
    }

private:
    /// The top of a short spine takes over the turn of the source's whole chest.
    void pairJoints() {
        const auto chestOf = [](const Skeleton& skeleton) {
            return std::max(
                {skeleton.findRole("spine_01"), skeleton.findRole("spine_02"), skeleton.findRole("spine_03")});
        };
        for (int to = 0; to < target_.skeleton.size(); ++to) {
            const std::string& role = target_.skeleton.joints[to].role;
            const bool isChest = to == chestOf(target_.skeleton);
            const int from = isChest ? chestOf(source_.skeleton) : source_.skeleton.findRole(role);
            const bool isPlain = role != "root" && role.find("_end") == std::string::npos &&
                                 role.find("twist") == std::string::npos &&
                                 role.find("metacarpal") == std::string::npos && !role.starts_with("ik_");
            if (from >= 0 && isPlain) pairs_.emplace_back(from, to);
        }
    }

    /// Motion capture often has its rest pose hang from the origin. Then the floor is where the feet mostly land.
    void findFloor() {
        if (!source_.hasWholeLegs() || source_.ankles[0].y() > -0.3f * source_.legLength) return;
        constexpr int samples = 200;
        std::vector<float> heights;
        for (int sample = 0; sample < samples; ++sample) {
            const auto moves = sourceMoves(clip_.duration() * static_cast<float>(sample) / samples);
            heights.push_back(std::min(footingOf(moves, 0).height, footingOf(moves, 1).height));
        }
        std::ranges::sort(heights);
        const float floor = heights[samples / 10];
        for (Vec3* place : {&source_.hips, &source_.ankles[0], &source_.ankles[1]}) place->y() += floor;
    }

    [[nodiscard]] std::vector<Affine> sourceMoves(float seconds) const {
        return skinningTransforms(source_.skeleton, marrow::poseAt(clip_, source_.skeleton.size(), seconds));
    }

    [[nodiscard]] Quat turnOf(const std::vector<Affine>& moves, int joint) const {
        const Mat3 linear = moves[joint].linear();
        return (Quat(linear.isUnitary(1e-4f) ? linear : nearestRotation(linear)) * source_.toTPose[joint].conjugate())
            .normalized();
    }

    [[nodiscard]] Footing footingOf(const std::vector<Affine>& moves, int side) const {
        const int foot = source_.legs[side].foot;
        const Quat turn = turnOf(moves, foot);
        const Vec3 travel = moves[foot] * source_.at(foot) - source_.ankles[side];
        return {turn, travel, travel.y() + std::min(0.0f, (turn * source_.toBalls[side] - source_.toBalls[side]).y())};
    }

    /// The source's path, scaled, keeps a planted ankle still. What the two bodies differ in is added in ways that are
    /// constant while a foot stands: the width of the hips turns with the foot, and a raised heel pivots on the ball.
    [[nodiscard]] Vec3 ankleGoal(const Footing& footing, int side) const {
        const Vec3 across = footing.turn * Vec3::UnitX();
        const Vec3 level = Vec3(across.x(), 0, across.z()) / std::max(std::hypot(across.x(), across.z()), 0.5f);
        Mat3 heading;
        heading << level, Vec3::UnitY(), level.cross(Vec3::UnitY());
        const Vec3 sourceStand = source_.ankles[side] - source_.hips;
        const Vec3 widening = target_.ankles[side] - target_.hips - scale_ * sourceStand;
        const Vec3 longerFoot = target_.toBalls[side] - scale_ * source_.toBalls[side];
        const float onBall = smoothStep(-0.1f, 0.1f, -(footing.turn * Vec3::UnitZ()).y());
        return target_.hips + scale_ * (sourceStand + footing.travel) + heading * widening +
               onBall * (heading * longerFoot - footing.turn * longerFoot);
    }

    /// A foot that swivels would swing those differences around, so they are held while its ball is down.
    void steadyBalls(const std::vector<float>& times) {
        std::array<std::vector<Contact>, 2> contacts;
        for (const float seconds : times) {
            const auto moves = sourceMoves(seconds);
            for (int side = 0; side < 2; ++side) {
                const Footing footing = footingOf(moves, side);
                const Vec3 travel = footing.travel + footing.turn * source_.toBalls[side] - source_.toBalls[side];
                const Vec3 rest = ankleGoal(footing, side) + footing.turn * target_.toBalls[side] - scale_ * travel;
                contacts[side].push_back({seconds, {rest.x(), 0, rest.z()}, travel.y() < 0.04f * source_.legLength});
            }
        }
        steadying_ = {steadying(contacts[0]), steadying(contacts[1])};
    }

    void plantFeet(const std::array<Footing, 2>& footings, float seconds) {
        std::array<Vec3, 2> goals;
        for (int side = 0; side < 2; ++side)
            goals[side] = ankleGoal(footings[side], side) + steadying_[side].at(seconds).translation;
        const auto moves = puppet_.moves();
        Vec3 sinking = Vec3::Zero(); // The hips give way to a standing foot that is out of reach.
        for (const int side : {0, 1, 0, 1, 0, 1}) {
            const Leg& leg = target_.legs[side];
            const Vec3 span = goals[side] - (moves[leg.thigh] * target_.at(leg.thigh) + sinking);
            const float standing = 1 - smoothStep(0.05f, 0.2f, footings[side].height / source_.legLength);
            sinking += standing * std::max(span.norm() - target_.lengthOf(leg), 0.0f) * span.normalized();
        }
        puppet_.hips += sinking;
        const auto sunk = puppet_.moves();
        for (int side = 0; side < 2; ++side) {
            const Leg& leg = target_.legs[side];
            puppet_.reach(leg, sunk, goals[side],
                          sunk[leg.thigh].linear() * (target_.toTPose[leg.thigh].conjugate() * Vec3::UnitZ()));
        }
    }

    const Clip& clip_;
    Stance source_;
    const Stance target_;
    Puppet puppet_;
    float scale_;
    bool plantsFeet_;
    std::vector<std::pair<int, int>> pairs_;
    std::array<Track, 2> steadying_;
};

} // namespace

bool isBiped(const Skeleton& skeleton) {
    if (!isHumanoid(skeleton)) return false;
    const Leg leg(skeleton, Side::Left);
    const int lowest = leg.foot >= 0 ? leg.foot : leg.calf;
    if (lowest < 0) return true;
    const Vec3 shoulders = (placeOf(skeleton, "upperarm_l") + placeOf(skeleton, "upperarm_r")) / 2;
    const Vec3 rise = skeleton.joints[leg.thigh].position - skeleton.joints[lowest].position;
    return (shoulders - hipsOf(skeleton)).normalized().dot(rise.normalized()) > 0.45f;
}

Clip retargetHumanoid(const Clip& clip, const Skeleton& from, const Skeleton& to, const RetargetOptions& options) {
    Transfer transfer(clip, from, to, options);
    return sampledClip(clip.name, frameTimes(clip.duration(), options.framesPerSecond),
                       [&](float seconds) { return transfer.poseAt(seconds); });
}

} // namespace marrow
