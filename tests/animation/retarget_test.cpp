#include "core/animation/retarget.h"

#include "core/animation/puppet.h"
#include "core/animation/sampling.h"
#include "core/animation/stock_clips.h"
#include "core/base/random.h"
#include "core/model/humanoid.h"
#include "tests/support/checks.h"

namespace marrow {
namespace {

Vec3 placeAt(const Skeleton& skeleton, const Clip& clip, const char* role, float seconds) {
    return posedFrames(skeleton, poseAt(clip, skeleton.size(), seconds))[skeleton.findRole(role)].translation();
}

/// How far any of a few joints gets from where `expected` has it, once `back` has moved it.
float largestMiss(const Skeleton& skeleton, const Clip& clip, const Clip& expected,
                  const Affine& back = Affine::Identity()) {
    float largest = 0;
    for (const float seconds : frameTimes(expected.duration(), 7))
        for (const char* role : {"head", "hand_l", "index_03_r", "calf_l", "foot_r", "ball_l"})
            largest = std::max(largest, (back * placeAt(skeleton, clip, role, seconds) -
                                         placeAt(standardHumanoid(), expected, role, seconds))
                                            .norm());
    return largest;
}

/// Short legs, wide hips and long feet.
Skeleton stocky() {
    Skeleton skeleton = standardHumanoid();
    for (Joint& joint : skeleton.joints) {
        Vec3& place = joint.position;
        if (place.y() < 0.93f) place = place.cwiseProduct(Vec3(1.8f, 1, 1.6f));
        if (place.y() > 0.3f) place.y() -= place.y() > 0.6f ? 0.27f : 0.12f;
    }
    return skeleton;
}

/// The hips sink, sway and turn over a flat left foot, while the right heel rises.
Clip sway() {
    const Skeleton& skeleton = standardHumanoid();
    return sampledClip("sway", frameTimes(1, 30), [&](float t) {
        Puppet puppet(skeleton);
        puppet.hips = {0.1f * t, 0.9f - 0.3f * t, -0.1f * t};
        puppet.turns[skeleton.findRole("pelvis")] = turn(Vec3(0, 1, 0.3f).normalized(), 0.7f * t);
        for (const Side side : {Side::Left, Side::Right}) {
            const Leg leg(skeleton, side);
            const Quat tilt = turn(Vec3::UnitX(), side == Side::Right ? 0.8f * t : 0);
            const Vec3 &ball = skeleton.joints[leg.ball].position, &ankle = skeleton.joints[leg.foot].position;
            puppet.turns[leg.foot] = tilt;
            puppet.reach(leg, puppet.moves(), ball + tilt * (ankle - ball), Vec3::UnitZ());
        }
        return puppet.pose();
    });
}

float wanderOf(const Skeleton& skeleton, const Clip& clip, const char* role) {
    float largest = 0;
    for (const float seconds : frameTimes(clip.duration(), 47))
        largest = std::max(
            largest,
            (placeAt(skeleton, clip, role, seconds) - skeleton.joints[skeleton.findRole(role)].position).norm());
    return largest;
}

Skeleton snake(const std::string& prefix, float step) {
    Skeleton skeleton;
    for (int link = 0; link < 4; ++link)
        skeleton.joints.push_back({prefix + std::to_string(link), link - 1, {0, 0, step * static_cast<float>(link)}});
    return skeleton;
}

} // namespace

class RetargetTest : public QObject {
    Q_OBJECT

    const Skeleton& standard_ = standardHumanoid();
    const Clip walk_ = *stockClip("walk");

private Q_SLOTS:
    void restPoseAxesSizeAndFacingDoNotMatter() {
        Skeleton other = posed(standard_, humanoidRestPose(standard_, 50));
        Random random(1);
        for (Joint& joint : other.joints) joint.orientation = random.rotation();
        const Affine by = turn(Vec3::UnitX(), pi / 2) * turn(Vec3::UnitY(), pi) * Affine(Eigen::Scaling(100.0f));
        other = transformed(other, by);
        const auto there = retarget(walk_, standard_, other);
        VERIFY_OK(there);
        VERIFY_BELOW(largestMiss(other, *there, walk_, by.inverse()), 0.003f);
        const auto back = retarget(*there, other, standard_);
        VERIFY_OK(back);
        VERIFY_BELOW(largestMiss(standard_, *back, walk_), 0.003f);
    }

    void plantedFeetStayPutOnOtherProportions() {
        const Skeleton target = stocky();
        const auto planted = retarget(sway(), standard_, target),
                   plain = retarget(sway(), standard_, target, {.plantFeet = false});
        VERIFY_OK(planted);
        for (const char* role : {"foot_l", "ball_l", "ball_r"}) VERIFY_BELOW(wanderOf(target, *planted, role), 0.002f);
        QVERIFY(wanderOf(target, *plain, "foot_l") > 0.03f);
    }

    void aFootSwivelsOnItsBall() {
        const Clip swivel = sampledClip("swivel", frameTimes(1, 30), [&](float t) {
            Puppet puppet(standard_);
            const Leg leg(standard_, Side::Left);
            const Vec3 &ball = standard_.joints[leg.ball].position, &ankle = standard_.joints[leg.foot].position;
            puppet.hips.y() = 0.8f;
            puppet.turns[leg.foot] = turn(Vec3::UnitY(), t) * turn(Vec3::UnitX(), 0.5f);
            puppet.reach(leg, puppet.moves(), ball + *puppet.turns[leg.foot] * (ankle - ball), Vec3::UnitZ());
            return puppet.pose();
        });
        const Skeleton target = stocky();
        const auto clip = retarget(swivel, standard_, target);
        VERIFY_OK(clip);
        for (const float seconds : {0.4f, 1.0f})
            VERIFY_BELOW((placeAt(target, *clip, "ball_l", seconds) - placeAt(target, *clip, "ball_l", 0)).norm(),
                         0.002f);
    }

    void aFootThatHangsFromTheRootStaysOnItsLeg() {
        Skeleton target = standard_;
        for (const char* foot : {"foot_l", "foot_r"}) target.joints[target.findRole(foot)].parent = 0;
        const auto clip = retarget(walk_, standard_, target);
        VERIFY_OK(clip);
        VERIFY_BELOW(largestMiss(target, *clip, walk_), 0.003f);
    }

    void captureWhoseRestPoseHangsFromTheOriginLandsOnTheFloor() {
        const Skeleton hanging = transformed(standard_, Affine(Eigen::Translation3f(0, -0.95f, 0)));
        Clip lifted = sway();
        lifted.tracks.push_back(
            {0, {0}, {{.translation = standard_.joints[0].orientation.conjugate() * Vec3(0, 0.95f, 0)}}});
        const auto clip = retarget(lifted, hanging, standard_);
        VERIFY_OK(clip);
        VERIFY_BELOW(wanderOf(standard_, *clip, "foot_l"), 0.002f);
    }

    void otherBodiesArePairedByName() {
        const Clip slither{"slither",
                           {{0, {0}, {{.translation = {1, 0, 0}}}}, {1, {0}, {{turn(Vec3::UnitY(), pi / 2)}}}}};
        const Skeleton large = snake("link", 2);
        const auto clip = retarget(slither, snake("link", 1), large);
        VERIFY_OK(clip);
        VERIFY_BELOW((posedFrames(large, poseAt(*clip, 4, 0))[3].translation() - Vec3(6, 0, 2)).norm(), 1e-4f);
        const auto refused = retarget(slither, snake("link", 1), snake("bone", 1));
        QVERIFY(!refused);
        QVERIFY(refused.error().message.text().find("link0, link1") != std::string::npos);
    }

    void aMissingBoneIsNamed() {
        Skeleton armless = standard_;
        armless.joints[armless.findRole("upperarm_r")].role.clear();
        for (const auto& refused : {retarget(walk_, standard_, armless), retarget(walk_, armless, standard_)}) {
            QVERIFY(!refused);
            QVERIFY(refused.error().problem == Problem::Unsuitable);
            QVERIFY(refused.error().message.text().find(": upperarm_r.") != std::string::npos);
        }
    }

    void stockClipsLoopAndKeepAFootOnTheFloor() {
        for (const std::string_view name : stockClipNames) {
            const Clip clip = *stockClip(name);
            for (const Track& track : clip.tracks)
                if (name != "turn")
                    VERIFY_BELOW(track.keys.front().rotation.angularDistance(track.keys.back().rotation), 2e-3f);
            const bool leavesTheFloor = name == "run" || name == "jump" || name == "swim" || name == "fly";
            for (const float seconds : frameTimes(clip.duration(), 30)) {
                float lowest = 1;
                for (const char* role : {"foot_l", "foot_r", "ball_l", "ball_r"})
                    lowest = std::min(lowest, placeAt(standard_, clip, role, seconds).y() -
                                                  standard_.joints[standard_.findRole(role)].position.y());
                VERIFY_BELOW(leavesTheFloor ? -lowest : std::abs(lowest), 0.006f);
            }
        }
        QVERIFY(!stockClip("dance"));
    }

    void theWalkStridesAndTheWaveRaisesAHand() {
        QVERIFY(placeAt(standard_, walk_, "foot_l", 0).z() - placeAt(standard_, walk_, "foot_r", 0).z() > 0.4f);
        QVERIFY(placeAt(standard_, walk_, "hand_r", 0).z() > placeAt(standard_, walk_, "hand_l", 0).z() + 0.2f);
        QVERIFY(placeAt(standard_, *stockClip("wave"), "hand_r", 1.5f).y() > 1.5f);
    }
};

} // namespace marrow

QTEST_GUILESS_MAIN(marrow::RetargetTest)
#include "retarget_test.moc"
