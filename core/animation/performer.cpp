#include "core/animation/performer.h"

#include "core/animation/sampling.h"

namespace marrow {

void Performer::setTrunk(const Vec3& hips, const Quat& pelvis, const Quat& chest, const Quat& head) {
    puppet_.hips = hips;
    pelvis_ = pelvis;
    chest_ = chest;
    set("pelvis", pelvis);
    set("spine_01", pelvis.slerp(0.4f, chest));
    set("spine_02", pelvis.slerp(0.75f, chest));
    set("spine_03", chest);
    set("neck_01", chest.slerp(0.5f, head));
    set("head", head);
}

void Performer::setArm(float side, const ArmPose& arm) {
    const std::string ending = side > 0 ? "_l" : "_r";
    const Quat upper = chest_ * pitch(-arm.swing) * roll(-side * arm.drop) * pitch(-arm.twist);
    const Quat lower = upper * yaw(-side * arm.elbow), hand = lower * yaw(-side * arm.wrist);
    set("clavicle" + ending, chest_ * roll(side * (20 * smoothStep(70, 170, arm.swing) - arm.drop / 12)));
    set("upperarm" + ending, upper);
    set("lowerarm" + ending, lower);
    set("hand" + ending, hand);
    for (int link = 1; link <= 3; ++link) {
        const std::string rest = "_0" + std::to_string(link) + ending;
        float curl = arm.curl * static_cast<float>(link) * 0.8f;
        const float thumb = std::min(arm.curl, 24.0f);
        set("thumb" + rest, hand * yaw(side * thumb) * pitch(thumb) * roll(-side * curl / 3));
        for (const char* finger : {"index", "middle", "ring", "pinky"})
            set(finger + rest, hand * roll(-side * (curl *= 1.12f)));
    }
}

void Performer::setLeg(float side, const FootPose& foot) {
    const Leg leg(standardHumanoid(), side > 0 ? Side::Left : Side::Right);
    const Quat splay = yaw(foot.heading + side * 5);
    puppet_.turns[leg.thigh] = puppet_.turns[leg.calf] = splay;
    puppet_.turns[leg.foot] = splay * pitch(foot.tilt);
    puppet_.turns[leg.ball] = splay * pitch(foot.toes);
    puppet_.reach(leg, puppet_.moves(), foot.ankle, splay * Vec3::UnitZ());
}

void Performer::trailLeg(float side, float swing, float knee) {
    const Leg leg(standardHumanoid(), side > 0 ? Side::Left : Side::Right);
    puppet_.turns[leg.thigh] = pelvis_ * pitch(-swing);
    puppet_.turns[leg.calf] = pelvis_ * pitch(knee - swing);
    puppet_.turns[leg.foot] = pelvis_ * pitch(knee - swing + 45);
}

void Performer::stand() {
    for (const float side : {1.0f, -1.0f}) setLeg(side, {{side * 0.115f, 0.08f, 0}});
}

void Performer::set(const std::string& role, const Quat& turn) {
    puppet_.turns[standardHumanoid().findRole(role)] = turn;
}

FootPose rocked(const Vec3& flat, float tilt) {
    const Vec3 toPivot = tilt > 0 ? Vec3(0, -0.055f, 0.13f) : Vec3(0, -0.08f, -0.05f);
    return {flat + toPivot - pitch(tilt) * toPivot, tilt, std::min(tilt, 0.0f)};
}

} // namespace marrow
