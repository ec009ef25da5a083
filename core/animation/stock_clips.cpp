#include "core/animation/stock_clips.h"

#include "core/animation/performer.h"
#include "core/animation/sampling.h"

namespace marrow {
namespace {

constexpr float standingHips = 0.912f;

/// Rises to 1 between `from` and `full`, and falls again between `until` and `to`.
float held(float phase, float from, float full, float until, float to) {
    return smoothStep(from, full, phase) - smoothStep(until, to, phase);
}

/// Two breaths, and one shift of weight from side to side.
Pose idle(float phase) {
    const float breath = sine(2 * phase), sway = sine(phase);
    Performer actor;
    actor.setTrunk({0.014f * sway, standingHips + 0.0015f * breath, 0}, roll(1.3f * sway),
                   pitch(1 - 1.2f * breath) * roll(-sway), yaw(4 * sine(phase - 0.15f)) * pitch(0.6f * breath));
    for (const float side : {1.0f, -1.0f})
        actor.setArm(side,
                     {.drop = 73 - breath, .swing = 1.5f * sine(2 * phase - 0.1f) - 2, .elbow = 16 + 1.5f * breath});
    actor.stand();
    return actor.pose();
}

/// How the feet go through a cycle of two steps.
struct Footwork {
    float standing;       ///< The share of the cycle that a foot is on the ground.
    float ground;         ///< How much of it passes in a cycle.
    float ahead, aside;   ///< Where the foot lands.
    float toesUp, heelUp; ///< As it lands, and as it leaves.
    float lift, kick;     ///< In the air: throughout, and early on.
};

constexpr Footwork walking{0.6f, 1.12f, 0.27f, 0.085f, 16, 42, 0.019f, 0};
constexpr Footwork running{0.33f, 2.1f, 0.2f, 0.065f, 6, 52, 0.12f, 0.17f};

/// On the ground from phase 0: it lands on the heel, lies flat, and leaves from the ball.
FootPose standingFoot(const Footwork& gait, float side, float phase) {
    const float rise = std::max(phase / gait.standing - 0.55f, 0.0f) / 0.45f;
    return rocked({side * gait.aside, 0.08f, gait.ahead - gait.ground * phase},
                  gait.heelUp * rise * rise - gait.toesUp * (1 - smoothStep(0, 0.18f * gait.standing, phase)));
}

FootPose steppingFoot(const Footwork& gait, float side, float phase) {
    if (phase <= gait.standing) return standingFoot(gait, side, phase);
    const FootPose off = standingFoot(gait, side, gait.standing), on = standingFoot(gait, side, 0);
    const float t = (phase - gait.standing) / (1 - gait.standing), blend = smoothStep(0, 1, t), arch = 4 * t * (1 - t);
    // It leaves and lands at the speeds that it has on the ground.
    const Vec3 leaving = (off.ankle - standingFoot(gait, side, gait.standing - 0.01f).ankle) * 100,
               landing(0, 0, -gait.ground);
    const Vec3 ankle = off.ankle + blend * (on.ankle - off.ankle) +
                       (1 - gait.standing) * arch / 4 * ((1 - t) * leaving - t * landing) +
                       Vec3(0, arch * arch * (gait.lift + gait.kick * (1 - t)), 0);
    const float tilt = std::lerp(off.tilt, on.tilt, blend) + (25 + 250 * gait.kick) * arch * (1 - t) * (1 - t);
    return {ankle, tilt, tilt * smoothStep(0, 0.4f, t)};
}

float phaseOfSide(float phase, float side) {
    return std::fmod(phase + (side > 0 ? 0 : 0.5f), 1.0f);
}

/// Two steps. The left heel lands at phase 0.
Pose walk(float phase) {
    Performer actor;
    actor.setTrunk({0.018f * sine(phase - 0.05f), 0.897f - 0.015f * cosine(2 * phase - 0.06f), 0},
                   yaw(-6 * cosine(phase)) * roll(2.5f * sine(phase + 0.08f)) * pitch(2),
                   yaw(5 * cosine(phase)) * pitch(3.5f + 0.7f * cosine(2 * phase - 0.2f)), pitch(1));
    for (const float side : {1.0f, -1.0f}) {
        const float own = phaseOfSide(phase, side);
        actor.setArm(side,
                     {.drop = 74, .swing = -3 - 17 * cosine(own - 0.03f), .elbow = 24 - 11 * cosine(own - 0.09f)});
        actor.setLeg(side, steppingFoot(walking, side, own));
    }
    return actor.pose();
}

/// The hips are lowest over the standing foot, and highest in the air.
Pose run(float phase) {
    Performer actor;
    actor.setTrunk({0.01f * sine(phase + 0.08f), 0.872f - 0.034f * cosine(2 * phase - 0.3f), 0},
                   yaw(-8 * cosine(phase + 0.1f)) * roll(3 * sine(phase + 0.1f)) * pitch(9),
                   yaw(12 * cosine(phase + 0.12f)) * pitch(12 + 1.5f * cosine(2 * phase - 0.4f)), pitch(4));
    for (const float side : {1.0f, -1.0f}) {
        const float own = phaseOfSide(phase, side), ahead = -cosine(own + 0.12f);
        actor.setArm(side, {.drop = 73, .swing = 34 * ahead - 6, .twist = -12, .elbow = 88 + 16 * ahead, .curl = 48});
        actor.setLeg(side, steppingFoot(running, side, own));
    }
    return actor.pose();
}

/// Gathers, leaves from the toes, flies under gravity, and gives way on landing.
Pose jump(float phase) {
    constexpr float leaves = 0.38f, lands = 0.66f;
    const float t = std::clamp((phase - leaves) / (lands - leaves), 0.0f, 1.0f), arch = 4 * t * (1 - t);
    // The legs push, and later brake, evenly, so the hips meet their flight at about its speed.
    const float pushing = std::pow(std::clamp((phase - 0.24f) / (leaves - 0.24f), 0.0f, 1.0f), 2.0f);
    const float braking = 1 - std::pow(1 - std::clamp((phase - lands) / 0.12f, 0.0f, 1.0f), 2.0f);
    const float bent = smoothStep(0, 0.24f, phase) - pushing + 0.8f * (braking - smoothStep(0.78f, 1, phase));
    const float onToes = held(phase, 0.33f, leaves, lands, 0.71f), reaching = held(phase, 0.25f, 0.46f, 0.5f, 0.76f);
    Performer actor;
    actor.setTrunk({0, standingHips - 0.24f * bent + 0.05f * onToes + 0.31f * arch, -0.1f * bent}, pitch(26 * bent),
                   pitch(40 * bent - 4 * reaching), pitch(14 * bent - 8 * reaching));
    for (const float side : {1.0f, -1.0f}) {
        const float swing =
            125 * reaching - 35 * held(phase, 0, 0.22f, 0.24f, 0.34f) + 45 * held(phase, 0.6f, 0.76f, 0.76f, 1);
        actor.setArm(side,
                     {.drop = 73 - 8 * reaching, .swing = swing - 2, .elbow = 16 + 24 * std::max(bent, reaching)});
        FootPose foot = rocked({side * 0.115f, 0.08f, 0}, 36 * onToes);
        foot.ankle.y() += 0.31f * arch + 0.12f * arch * arch;
        foot.toes = foot.tilt * arch;
        actor.setLeg(side, foot);
    }
    return actor.pose();
}

/// Sinks onto the balls of the feet, looks about, and rises.
Pose crouch(float phase) {
    const float low = held(phase, 0, 0.25f, 0.75f, 1), glance = held(phase, 0.22f, 0.35f, 0.65f, 0.78f);
    Performer actor;
    actor.setTrunk({0, standingHips - 0.4f * low + 0.004f * sine(2 * phase), -0.13f * low}, pitch(24 * low),
                   pitch(38 * low), yaw(22 * glance * sine(2 * phase)) * pitch(6 * low));
    for (const float side : {1.0f, -1.0f}) {
        actor.setArm(side, {.drop = 73 - 10 * low, .swing = 52 * low - 2, .twist = -15 * low, .elbow = 16 + 56 * low});
        actor.setLeg(side, rocked({side * 0.115f, 0.08f, 0}, 16 * low * low));
    }
    return actor.pose();
}

/// Sits down on a seat 45 cm high, rests, and stands up. The trunk leans to keep the weight over the feet meanwhile.
Pose sit(float phase) {
    const float seated = held(phase, 0.02f, 0.26f, 0.76f, 0.98f);
    const float leaning = held(phase, 0, 0.16f, 0.2f, 0.36f) + held(phase, 0.66f, 0.8f, 0.83f, 1);
    Performer actor;
    actor.setTrunk({0, standingHips - 0.39f * seated * std::sqrt(seated), -0.36f * seated},
                   pitch(24 * leaning - 8 * seated), pitch(34 * leaning + 3 * seated - sine(3 * phase)),
                   pitch(12 * leaning));
    for (const float side : {1.0f, -1.0f})
        actor.setArm(side, {.drop = 73 + 5 * seated,
                            .swing = 24 * leaning + 14 * seated - 2,
                            .twist = -22 * seated,
                            .elbow = 16 + 46 * seated});
    actor.stand();
    return actor.pose();
}

/// A quarter turn to the left, in two steps. The head leads.
Pose quarterTurn(float phase) {
    const auto turned = [&](float from, float to) { return 90 * smoothStep(from, to, phase); };
    const float weight = held(phase, 0.36f, 0.56f, 0.76f, 1) - held(phase, 0, 0.18f, 0.3f, 0.5f);
    const Quat pelvis = yaw(turned(0.1f, 0.88f));
    Performer actor;
    actor.setTrunk(pelvis * Vec3(0.045f * weight, standingHips - 0.02f * held(phase, 0, 0.2f, 0.8f, 1), 0),
                   pelvis * roll(2 * weight), yaw(turned(0.04f, 0.8f)) * pitch(1), yaw(turned(0, 0.55f)));
    for (const float side : {1.0f, -1.0f}) {
        const float from = side > 0 ? 0.14f : 0.52f, to = from + 0.34f, heading = turned(from, to);
        const float lift = held(phase, from - 0.03f, from + 0.12f, to - 0.12f, to + 0.03f);
        actor.setArm(side, {.drop = 73 - 4 * sine(phase / 2), .swing = 6 * side * sine(phase) - 2, .elbow = 16});
        actor.setLeg(side, {yaw(heading) * Vec3(side * 0.115f, 0.08f + 0.055f * lift, 0), 8 * lift, 8 * lift, heading});
    }
    return actor.pose();
}

/// The right hand rises, waves and falls again.
Pose wave(float phase) {
    const float raised = held(phase, 0, 0.24f, 0.76f, 1), bent = held(phase, 0, 0.17f, 0.83f, 1);
    const float waving = held(phase, 0.15f, 0.28f, 0.72f, 0.85f);
    const auto lifted = [&](float down, float up) { return std::lerp(down, up, raised); };
    Performer actor;
    actor.setTrunk({0.015f * raised, standingHips, 0}, roll(raised), roll(-3 * raised) * yaw(-4 * raised),
                   roll(4 * raised));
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

/// One breaststroke of the arms, over a flutter kick.
Pose swim(float phase) {
    const float spread = held(phase, 0.1f, 0.38f, 0.38f, 0.68f), drawn = held(phase, 0.3f, 0.6f, 0.62f, 0.95f);
    Performer actor;
    actor.setTrunk({0, 1 + 0.03f * drawn, 0}, pitch(82 - 6 * drawn), pitch(76 - 14 * drawn), pitch(42 - 12 * drawn));
    for (const float side : {1.0f, -1.0f}) {
        actor.setArm(side, {.drop = 84 - 52 * spread, .swing = 160 - 115 * drawn, .elbow = 8 + 105 * drawn, .curl = 4});
        actor.trailLeg(side, 4 + 12 * side * sine(3 * phase), 18 + 14 * side * sine(3 * phase + 0.2f));
    }
    return actor.pose();
}

/// Glides with the arms swept back, and banks from side to side.
Pose fly(float phase) {
    const Quat bank = roll(9 * sine(phase));
    Performer actor;
    actor.setTrunk({-0.06f * sine(phase - 0.15f), 1.3f + 0.04f * sine(2 * phase), 0}, bank * pitch(74),
                   bank * pitch(64 + 2 * cosine(2 * phase)), pitch(24));
    for (const float side : {1.0f, -1.0f}) {
        actor.setArm(side, {.drop = 48 + 6 * cosine(2 * phase), .swing = -12, .elbow = 10, .curl = 6});
        actor.trailLeg(side, 2 + 5 * side + 3 * sine(2 * phase - 0.2f), 22 + 14 * side + 5 * sine(2 * phase - 0.3f));
    }
    return actor.pose();
}

struct Stock {
    float seconds;
    Pose (*poseAt)(float phase);
    float ground = 0; ///< How far it goes.
};

constexpr std::array<Stock, stockClipNames.size()> stock{{{1.1f, walk, walking.ground},
                                                          {6, idle},
                                                          {0.7f, run, running.ground},
                                                          {1.8f, jump},
                                                          {3.5f, crouch},
                                                          {6, sit},
                                                          {1.5f, quarterTurn},
                                                          {3, wave},
                                                          {2, swim, 1.6f},
                                                          {4, fly, 16}}};

} // namespace

std::optional<Clip> stockClip(std::string_view name, bool travels) {
    const auto found = std::ranges::find(stockClipNames, name);
    if (found == stockClipNames.end()) return std::nullopt;
    const Stock& chosen = stock[found - stockClipNames.begin()];
    const Quat& pelvisAxes = standardHumanoid().joints[1].orientation;
    return sampledClip(std::string(name), frameTimes(chosen.seconds, 60), [&](float time) {
        const float phase = time / chosen.seconds;
        Pose pose = chosen.poseAt(phase);
        if (travels) pose[1].translation += pelvisAxes.conjugate() * Vec3(0, 0, chosen.ground * phase);
        return pose;
    });
}

} // namespace marrow
