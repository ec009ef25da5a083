#include "training/humanoid/poses.h"

#include "core/model/humanoid.h"

namespace marrow::humanoid {
namespace {

/// About a joint's own X, Y and Z, in degrees.
struct Turns {
    float flex = 0, twist = 0, spread = 0;
};

/// Adds turns to a pose, by role.
struct Poser {
    const Skeleton& skeleton;
    Pose& pose;

    /// A right joint turns as the left's mirror.
    void bend(const std::string& role, const Turns& turns) const {
        const auto [flex, twist, spread] = turns;
        const int joint = skeleton.findRole(role);
        if (joint < 0) return;
        const float sign = sideOf(role) == Side::Right ? -1 : 1;
        pose[joint].rotation *= turn(Vec3::UnitZ(), radians(sign * spread)) * turn(Vec3::UnitX(), radians(flex)) *
                                turn(Vec3::UnitY(), radians(sign * twist));
    }
};

/// On an upper arm, flex lowers it and negative spread brings it forward. On a thigh, negative flex raises it forward.
void poseSide(const Poser& poser, const std::string& side, Posture posture, float stride, Random random) {
    const auto between = [&](float low, float high) { return random.uniform(low, high); };
    const auto jitter = [&](float deviation) { return random.normal(deviation); };
    if (posture == Posture::Spread && random.chance(0.35f)) { // Many models are ruler-straight.
        poser.bend("thigh" + side, {0, 0, between(-4, 1)});
        return;
    }
    float elbow = std::abs(jitter(17)), hip = jitter(3), knee = std::abs(jitter(6)), swing = jitter(7);
    if (posture == Posture::Walking) {
        hip = -8 - stride, knee = between(0, 25);
        if (stride < 0) knee += between(0, 40);
        swing = stride * between(0.3f, 1.3f), elbow = between(5, random.chance(0.3f) ? 100 : 40);
    } else if (posture == Posture::Sitting) {
        hip = -between(65, 100), knee = between(55, 110), elbow = between(10, 90), swing = -between(0, 35);
    } else if (posture == Posture::Gesturing) {
        poser.bend("upperarm" + side, {between(-110, 30), between(-50, 50)});
        elbow = between(0, 125), swing = -between(-20, 65), hip = jitter(9), knee = std::abs(jitter(14));
    }
    poser.bend("clavicle" + side, {jitter(4), 0, jitter(4)});
    poser.bend("upperarm" + side, {0, jitter(12), swing});
    poser.bend("lowerarm" + side, {elbow, jitter(random.chance(0.2f) ? 45 : 12)});
    poser.bend("hand" + side, {jitter(9), jitter(8), jitter(6)});
    const float straddle = between(-1, random.chance(0.25f) ? 15 : 7);
    poser.bend("thigh" + side, {hip, jitter(7) - 4, -straddle});
    poser.bend("calf" + side, {knee});
    poser.bend("foot" + side, {posture == Posture::Walking   ? jitter(12)
                               : posture == Posture::Sitting ? 0
                                                             : hip + knee + jitter(4)});
}

} // namespace

Pose randomPose(const Skeleton& skeleton, Posture posture, Random& random) {
    if (posture == Posture::AsModelled) return Pose(skeleton.joints.size());
    float drop = posture == Posture::Gesturing ? 45 : random.uniform(66, 86);
    if (posture == Posture::Spread) drop = random.chance(0.45f) ? random.normal(3) : random.uniform(10, 66);
    Pose pose = humanoidRestPose(skeleton, drop);
    const Poser poser{skeleton, pose};
    const bool symmetric = random.chance(posture == Posture::Spread      ? 0.85f
                                         : posture == Posture::Gesturing ? 0.2f
                                                                         : 0.4f);
    const float stride = random.uniform(-32, 32);
    const std::uint64_t seed = random.bits();
    poseSide(poser, "_l", posture, stride, Random(seed));
    poseSide(poser, "_r", posture, -stride, Random(symmetric ? seed : random.bits()));
    const float sway = symmetric ? 0 : 4;
    for (const char* role : {"spine_01", "spine_02", "spine_03", "neck_01"})
        poser.bend(role, {random.normal(2.5f), random.normal(sway), random.normal(sway / 2)});
    poser.bend("head", {random.normal(5), random.normal(3 * sway), random.normal(sway)});
    return pose;
}

void poseFingers(const Skeleton& skeleton, Pose& pose, Random& random) {
    const Poser poser{skeleton, pose};
    const auto both = [&](const std::string& role, float flex, float spread) {
        for (const char* side : {"_l", "_r"}) poser.bend(role + side, {flex, 0, spread});
    };
    const float slack = random.uniform();
    const float curl = random.chance(0.12f) ? random.uniform(25, 80) : slack * random.uniform(-3, 25);
    const float fan = random.uniform(-3, 10), own = random.chance(0.15f) ? 18 : 3;
    float place = -1.4f;
    for (const std::string finger : {"index", "middle", "ring", "pinky"}) {
        const float bend = std::clamp(curl + random.normal(own), -8.0f, 85.0f);
        both(finger + "_01", bend * random.uniform(0.6f, 1.1f), fan * place++);
        both(finger + "_02", bend * random.uniform(0.8f, 1.2f), 0);
        both(finger + "_03", bend * 0.7f, 0);
    }
    const float opposed = random.uniform(-12, 30);
    both("thumb_01", opposed, random.normal(14));
    both("thumb_02", random.uniform(-5, 15) + curl / 3, 0);
    both("thumb_03", random.uniform(-10, 15) + curl / 3, 0);
}

Pose jitteredPose(const Skeleton& skeleton, float degrees, Random& random) {
    Pose pose(skeleton.joints.size());
    for (int joint = 1; joint < skeleton.size(); ++joint)
        for (int axis = 0; axis < 3; ++axis)
            pose[joint].rotation *= turn(Vec3::Unit(axis), radians(random.uniform(-degrees, degrees)));
    return pose;
}

} // namespace marrow::humanoid
