#include "core/animation/stock_clips.h"

#include "core/animation/puppet.h"
#include "core/animation/sampling.h"
#include "core/model/humanoid.h"

namespace marrow {
namespace {

// Angles are in degrees, and sides are 1 for the left and -1 for the right. The figure stands +Y up and faces +Z.
Quat pitch(float degrees) {
    return turn(Vec3::UnitX(), radians(degrees));
} ///< Leans forward, or lowers the toes.
Quat yaw(float degrees) {
    return turn(Vec3::UnitY(), radians(degrees));
} ///< Turns to the left.
Quat roll(float degrees) {
    return turn(Vec3::UnitZ(), radians(degrees));
} ///< Leans to the right.

float sine(float cycles) {
    return std::sin(2 * pi * cycles);
}
float cosine(float cycles) {
    return std::cos(2 * pi * cycles);
}

struct ArmPose {
    float drop = 72; ///< Below level.
    float swing = 0; ///< Forward.
    float twist = 0; ///< Outward: at 90 a level arm's palm faces forward.
    float elbow = 15;
    float wrist = 0; ///< Towards the thumb.
    float curl = 16; ///< Of each finger joint.
};

struct FootPose {
    Vec3 ankle;
    float tilt = 0; ///< The heel's rise; negative with the toes up.
    float toes = 0; ///< Their own tilt.
};

/// The standard humanoid, posed part by part: the trunk first, then the limbs.
class Actor {
public:
    void setTrunk(const Vec3& hips, const Quat& pelvis, const Quat& chest, const Quat& head) {
        puppet_.hips = hips;
        chest_ = chest;
        set("pelvis", pelvis);
        set("spine_01", pelvis.slerp(0.4f, chest));
        set("spine_02", pelvis.slerp(0.75f, chest));
        set("spine_03", chest);
        set("neck_01", chest.slerp(0.5f, head));
        set("head", head);
    }

    void setArm(float side, const ArmPose& arm) {
        const std::string ending = side > 0 ? "_l" : "_r";
        const Quat upper = chest_ * pitch(-arm.swing) * roll(-side * arm.drop) * pitch(-arm.twist);
        const Quat lower = upper * yaw(-side * arm.elbow), hand = lower * yaw(-side * arm.wrist);
        set("clavicle" + ending, chest_ * roll(-side * arm.drop / 12));
        set("upperarm" + ending, upper);
        set("lowerarm" + ending, lower);
        set("hand" + ending, hand);
        for (int link = 1; link <= 3; ++link) {
            const std::string rest = "_0" + std::to_string(link) + ending;
            float curl = arm.curl * static_cast<float>(link) * 0.8f;
            set("thumb" + rest, hand * yaw(side * arm.curl) * pitch(arm.curl) * roll(-side * curl / 3));
            for (const char* finger : {"index", "middle", "ring", "pinky"})
                set(finger + rest, hand * roll(-side * (curl *= 1.12f)));
        }
    }

    void setLeg(float side, const FootPose& foot) {
        const Leg leg(standardHumanoid(), side > 0 ? Side::Left : Side::Right);
        const Quat splay = yaw(side * 5);
        puppet_.turns[leg.thigh] = puppet_.turns[leg.calf] = splay;
        puppet_.turns[leg.foot] = splay * pitch(foot.tilt);
        puppet_.turns[leg.ball] = splay * pitch(foot.toes);
        puppet_.reach(leg, puppet_.moves(), foot.ankle, splay * Vec3::UnitZ());
    }

    void stand() {
        for (const float side : {1.0f, -1.0f}) setLeg(side, {{side * 0.115f, 0.08f, 0}});
    }

    [[nodiscard]] Pose pose() const { return puppet_.pose(); }

private:
    void set(const std::string& role, const Quat& turn) { puppet_.turns[standardHumanoid().findRole(role)] = turn; }

    Puppet puppet_{standardHumanoid()};
    Quat chest_ = Quat::Identity();
};

/// Two breaths, and one shift of weight from side to side.
Pose idle(float phase) {
    const float breath = sine(2 * phase), sway = sine(phase);
    Actor actor;
    actor.setTrunk({0.014f * sway, 0.912f + 0.0015f * breath, 0}, roll(1.3f * sway),
                   pitch(1 - 1.2f * breath) * roll(-sway), yaw(4 * sine(phase - 0.15f)) * pitch(0.6f * breath));
    for (const float side : {1.0f, -1.0f})
        actor.setArm(side,
                     {.drop = 73 - breath, .swing = 1.5f * sine(2 * phase - 0.1f) - 2, .elbow = 16 + 1.5f * breath});
    actor.stand();
    return actor.pose();
}

constexpr float standingShare = 0.6f, groundPerCycle = 1.12f;

/// On the ground from phase 0: it lands on the heel, lies flat, and leaves from the ball.
FootPose standingFoot(float side, float phase) {
    const float rise = std::max(phase - 0.33f, 0.0f) / (standingShare - 0.33f);
    const float tilt = 42 * rise * rise - 16 * (1 - smoothStep(0, 0.11f, phase));
    const Vec3 toPivot = tilt > 0 ? Vec3(0, -0.055f, 0.13f) : Vec3(0, -0.08f, -0.05f);
    const Vec3 flat(side * 0.085f, 0.08f, 0.27f - groundPerCycle * phase);
    return {flat + toPivot - pitch(tilt) * toPivot, tilt, std::min(tilt, 0.0f)};
}

FootPose walkingFoot(float side, float phase) {
    if (phase <= standingShare) return standingFoot(side, phase);
    const FootPose off = standingFoot(side, standingShare), on = standingFoot(side, 0);
    const float t = (phase - standingShare) / (1 - standingShare), blend = smoothStep(0, 1, t);
    // It leaves and lands at the speeds that it has on the ground.
    const Vec3 leaving = (off.ankle - standingFoot(side, standingShare - 0.01f).ankle) * 100,
               landing(0, 0, -groundPerCycle);
    const Vec3 ankle = off.ankle + blend * (on.ankle - off.ankle) +
                       (1 - standingShare) * t * (1 - t) * ((1 - t) * leaving - t * landing) +
                       Vec3(0, 0.3f * t * t * (1 - t) * (1 - t), 0);
    const float tilt = std::lerp(off.tilt, on.tilt, blend) + 100 * t * (1 - t) * (1 - t) * (1 - t);
    return {ankle, tilt, tilt * smoothStep(0, 0.4f, t)};
}

/// Two steps on the spot. The left heel lands at phase 0.
Pose walk(float phase) {
    Actor actor;
    actor.setTrunk({0.018f * sine(phase - 0.05f), 0.897f - 0.015f * cosine(2 * phase - 0.06f), 0},
                   yaw(-6 * cosine(phase)) * roll(2.5f * sine(phase + 0.08f)) * pitch(2),
                   yaw(5 * cosine(phase)) * pitch(3.5f + 0.7f * cosine(2 * phase - 0.2f)), pitch(1));
    for (const float side : {1.0f, -1.0f}) {
        const float own = std::fmod(phase + (side > 0 ? 0 : 0.5f), 1.0f);
        actor.setArm(side,
                     {.drop = 74, .swing = -3 - 17 * cosine(own - 0.03f), .elbow = 24 - 11 * cosine(own - 0.09f)});
        actor.setLeg(side, walkingFoot(side, own));
    }
    return actor.pose();
}

/// The right hand rises, waves and falls again.
Pose wave(float phase) {
    const float raised = smoothStep(0, 0.24f, phase) - smoothStep(0.76f, 1, phase),
                bent = smoothStep(0, 0.17f, phase) - smoothStep(0.83f, 1, phase);
    const float waving = smoothStep(0.15f, 0.28f, phase) - smoothStep(0.72f, 0.85f, phase);
    const auto lifted = [&](float down, float up) { return std::lerp(down, up, raised); };
    Actor actor;
    actor.setTrunk({0.015f * raised, 0.912f, 0}, roll(raised), roll(-3 * raised) * yaw(-4 * raised), roll(4 * raised));
    actor.setArm(1, {.drop = 73, .swing = -2});
    actor.setArm(-1, {.drop = lifted(73, 14),
                      .swing = lifted(-2, 0),
                      .twist = lifted(0, 80),
                      .elbow = 15 + 68 * bent + 19 * waving * sine(6 * phase),
                      .wrist = 12 * waving * sine(6 * phase - 0.15f),
                      .curl = lifted(16, 2)});
    actor.stand();
    return actor.pose();
}

} // namespace

std::optional<Clip> stockClip(std::string_view name) {
    const auto looped = [&](float seconds, Pose (*poseAt)(float phase)) {
        return sampledClip(std::string(name), frameTimes(seconds, 60),
                           [&](float time) { return poseAt(time / seconds); });
    };
    if (name == "idle") return looped(6, idle);
    if (name == "walk") return looped(1.1f, walk);
    if (name == "wave") return looped(3, wave);
    return std::nullopt;
}

} // namespace marrow
