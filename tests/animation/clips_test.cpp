#include "core/animation/clip_edits.h"
#include "core/animation/creature_clips.h"
#include "core/animation/performer.h"
#include "core/animation/retarget.h"
#include "core/animation/sampling.h"
#include "core/animation/stock_clips.h"
#include "core/base/random.h"
#include "core/geometry/primitives.h"
#include "core/model/deform.h"
#include "tests/support/checks.h"

namespace marrow {
namespace {

Vec3 placeAt(const Skeleton& skeleton, const Clip& clip, const std::string& role, float seconds) {
    return posedFrames(skeleton, poseAt(clip, skeleton.size(), seconds)).at(skeleton.findRole(role)).translation();
}

/// A capsule on each bone, which moves with it alone.
Rig fleshed(const Skeleton& skeleton, const std::function<float(const std::string& role)>& radiusOf) {
    TriangleMesh mesh;
    Weights weights(0, 1);
    for (const Joint& joint : skeleton.joints) {
        if (joint.parent < 0 || !skeleton.joints[joint.parent].carriesWeight()) continue;
        const Joint& owner = skeleton.joints[joint.parent];
        if (sideOf(owner.role) != sideOf(joint.role) || (owner.role == "pelvis" && joint.role != "spine_01")) continue;
        append(mesh, capsuleMesh(owner.position, joint.position, radiusOf(owner.role), radiusOf(owner.role), 10, 2));
        weights.influences.resize(mesh.positions.size(), {joint.parent, 1});
    }
    return {.scene = std::make_shared<Scene>(sceneOf(mesh, "body")),
            .skeleton = skeleton,
            .weights = std::make_shared<Weights>(std::move(weights))};
}

void addChain(Skeleton& skeleton, const std::string& stem, Side side, const std::string& parent,
              const std::vector<Vec3>& points) {
    int above = skeleton.findRole(parent);
    for (int link = 0; link < countOf(points); ++link) {
        const bool end = link + 1 == countOf(points) && stem != "spine";
        const std::string role = onSide(end ? stem + "_end" : numbered(stem, link + 1), side);
        const Vec3 place = points[link].cwiseProduct(Vec3(side == Side::Right ? -1 : 1, 1, 1));
        skeleton.joints.push_back(
            {role, above, place, Quat::Identity(), end ? JointKind::End : JointKind::Deform, role});
        above = skeleton.size() - 1;
    }
}

constexpr float limbRadius = 0.02f;

/// A body of random proportions and joint axes, caught in mid-stride, with wings and a tail that lies on the floor.
Rig creature(int legs, Random& random) {
    const float hip = random.uniform(0.3f, 0.9f), length = random.uniform(0.6f, 1.2f);
    Skeleton skeleton{{{"root", -1, {0, 0, 0}, Quat::Identity(), JointKind::Control, "root"},
                       {"pelvis", 0, {0, hip, 0}, Quat::Identity(), JointKind::Deform, "pelvis"}}};
    addChain(skeleton, "spine", Side::Centre, "pelvis",
             {{0, hip, length / 3}, {0, hip, length * 2 / 3}, {0, hip, length}});
    addChain(skeleton, "neck", Side::Centre, "spine_03",
             {{0, hip + 0.1f, length + 0.1f}, {0, hip + 0.3f, length + 0.3f}});
    addChain(skeleton, "tail", Side::Centre, "pelvis", {{0, hip, -0.1f}, {0, hip / 2, -0.4f}, {0, limbRadius, -0.8f}});
    for (const Side side : {Side::Left, Side::Right}) {
        addChain(skeleton, "wing", side, "spine_02",
                 {{0.1f, hip, 0.5f}, {0.5f, hip + 0.2f, 0.4f}, {1, hip + 0.3f, 0.2f}});
        for (int pair = 0; pair < legs / 2; ++pair) {
            const std::string stem = legs == 2   ? "leg"
                                     : legs > 4  ? "leg_" + letters(pair)
                                     : pair == 0 ? "leg_back"
                                                 : "leg_front";
            const float z = legs == 2 ? 0 : length * static_cast<float>(pair) / (static_cast<float>(legs) / 2 - 1);
            const float step = hip * random.uniform(-0.2f, 0.2f), knee = hip * random.uniform(-0.02f, 0.15f);
            std::vector<Vec3> points{{0.1f, hip, z},
                                     {0.1f, 0.6f * hip, z + knee + step / 2},
                                     {0.1f, 0.3f * hip, z - knee + step},
                                     {0.1f, 0.05f, z + step},
                                     {0.1f, limbRadius, z + step + 0.06f}};
            if (legs > 4)
                points = {{0.1f, hip, z}, {0.5f, hip + 0.2f, z}, {0.8f, hip / 2, z}, {0.9f, limbRadius, z + step}};
            addChain(skeleton, stem, side, z < length / 2 ? "pelvis" : "spine_03", points);
        }
    }
    for (Joint& joint : skeleton.joints) joint.orientation = random.rotation();
    return fleshed(skeleton, [](const std::string&) { return limbRadius; });
}

float lowestOf(const Rig& rig, const Clip& clip) {
    float lowest = 1;
    for (const float seconds : frameTimes(clip.duration(), 13)) {
        const auto moves = rigidMovesAt(clip, rig.skeleton, seconds);
        lowest = std::min(lowest, boundsOf(deformed(flattened(*rig.scene).positions, *rig.weights, moves)).min().y());
    }
    return lowest;
}

struct Steps {
    float slide = 0, leastLift = 1, leastTimeDown = 1;
};

/// Of every foot, in a clip that travels.
Steps stepsOf(const Skeleton& skeleton, const Clip& clip) {
    Steps steps;
    const auto times = frameTimes(clip.duration(), 47);
    for (const Joint& tip : skeleton.joints) {
        if (!tip.role.starts_with("leg") || tip.kind != JointKind::End) continue;
        std::optional<Vec3> landed;
        float lift = 0, down = 0;
        for (const float seconds : times) {
            const Vec3 place = placeAt(skeleton, clip, tip.role, seconds);
            landed = place.y() < limbRadius + 0.002f ? std::optional(landed.value_or(place)) : std::nullopt;
            if (landed) steps.slide = std::max(steps.slide, (place - *landed).norm());
            if (landed) down += 1 / static_cast<float>(times.size());
            lift = std::max(lift, place.y() - limbRadius);
        }
        steps.leastLift = std::min(steps.leastLift, lift);
        steps.leastTimeDown = std::min(steps.leastTimeDown, down);
    }
    return steps;
}

/// The palms meet before the chest at the end of a second.
Clip clap() {
    return sampledClip("clap", frameTimes(1, 30), [](float t) {
        Performer actor;
        actor.setTrunk({0, 0.912f, 0}, Quat::Identity(), Quat::Identity(), Quat::Identity());
        for (const float side : {1.0f, -1.0f})
            actor.setArm(side, {.drop = 80, .swing = 30, .twist = -42 * t, .elbow = 65});
        actor.stand();
        return actor.pose();
    });
}

Rig stout(float belly) {
    return fleshed(standardHumanoid(), [&](const std::string& role) {
        return role == "pelvis" || role == "spine_01" ? belly : role.starts_with("spine") ? 0.1f : 0.012f;
    });
}

} // namespace

class ClipsTest : public QObject {
    Q_OBJECT

    const Skeleton& standard_ = standardHumanoid();

private Q_SLOTS:
    void anyCreatureStepsWithoutSlidingOrSinking_data() {
        QTest::addColumn<int>("legs");
        for (const int legs : {2, 4, 6, 8}) QTest::addRow("%d legs", legs) << legs;
    }
    void anyCreatureStepsWithoutSlidingOrSinking() {
        QFETCH(int, legs);
        Random random(legs);
        for (int round = 0; round < 3; ++round) {
            const Rig rig = creature(legs, random);
            const float height = boundsOf(*rig.scene).sizes().y();
            for (const std::string name : {"walk", "run"}) {
                const Clip clip = creatureClip(name, rig, {.travels = true, .mirrored = round == 1}).value();
                const Steps steps = stepsOf(rig.skeleton, clip);
                VERIFY_BELOW(steps.slide, 0.005f * height);
                VERIFY_BELOW(0.02f * height, steps.leastLift);
                VERIFY_BELOW(name == "walk" ? 0.5f : 0.25f, steps.leastTimeDown);
                VERIFY_BELOW(0.25f * height, placeAt(rig.skeleton, clip, "pelvis", clip.duration()).z());
            }
            for (const std::string& name : creatureClipNames(rig.skeleton)) {
                const Clip clip = creatureClip(name, rig).value();
                QVERIFY2(endsAsItBegan(clip), name.c_str());
                QVERIFY2(-lowestOf(rig, clip) < 0.01f * height, name.c_str());
            }
        }
    }

    void aCreatureMovesTheSameHoweverItIsPlaced() {
        Random random(1);
        const Rig rig = creature(4, random);
        const Affine by(turn(Vec3::UnitX(), pi / 2) * yaw(90));
        const Rig lying = transformed(rig, by);
        VERIFY_BELOW((by * placeAt(rig.skeleton, *creatureClip("walk", rig), "leg_front_end_l", 0.3f) -
                      placeAt(lying.skeleton, *creatureClip("walk", lying), "leg_front_end_l", 0.3f))
                         .norm(),
                     2e-3);
    }

    void wingsBeatAndTailsSwing() {
        Random random(2);
        const Rig bird = creature(2, random), snake = creature(0, random);
        const auto sweep = [](const Rig& rig, const char* name, const char* role) {
            const Clip clip = creatureClip(name, rig).value();
            Box box;
            for (const float seconds : frameTimes(clip.duration(), 20))
                box.extend(placeAt(rig.skeleton, clip, role, seconds));
            return Vec3(box.sizes());
        };
        for (const char* tip : {"wing_end_l", "wing_end_r"}) VERIFY_BELOW(0.8f, sweep(bird, "fly", tip).y());
        for (const char* name : {"swim", "slither"}) VERIFY_BELOW(0.15f, sweep(snake, name, "tail_end").x());
        QVERIFY(!creatureClip("walk", snake) && !creatureClip("wave", bird));
    }

    void aWalkOfAnotherCreaturePlantsTheFeet() {
        Random random(3);
        for (int round = 0; round < 3; ++round) {
            const Rig from = creature(4, random), to = creature(4, random);
            const Clip walk = creatureClip("walk", from, {.travels = true}).value();
            const auto planted = retarget(walk, from.skeleton, to),
                       plain = retarget(walk, from.skeleton, to, {.plantFeet = false});
            VERIFY_OK(planted);
            const float height = boundsOf(*to.scene).sizes().y();
            const Steps steps = stepsOf(to.skeleton, *planted);
            VERIFY_BELOW(steps.slide, 0.005f * height);
            VERIFY_BELOW(0.5f, steps.leastTimeDown);
            VERIFY_BELOW(0.02f * height, steps.leastLift);
            VERIFY_BELOW(-lowestOf(to, *planted), 0.01f * height);
            const Steps loose = stepsOf(to.skeleton, *plain);
            QVERIFY(loose.slide > 0.01f * height || loose.leastTimeDown < 0.3f);
        }
    }

    void armsKeepClearOfABellyAndOfNothingElse() {
        const Clip walk = *stockClip("walk");
        const auto nearest = [&](const Clip& clip) {
            float least = 1;
            for (const float seconds : frameTimes(clip.duration(), 23))
                for (const char* role : {"hand_l", "middle_02_r"})
                    least = std::min(least, distanceToSegment(placeAt(standard_, clip, role, seconds),
                                                              placeAt(standard_, clip, "pelvis", seconds),
                                                              placeAt(standard_, clip, "spine_02", seconds)));
            return least;
        };
        const auto wide = retarget(walk, standard_, stout(0.38f)), slim = retarget(walk, standard_, stout(0.1f)),
                   spaced = retarget(walk, standard_, stout(0.1f), {.armSpacingDegrees = 20});
        VERIFY_OK(wide);
        VERIFY_BELOW(nearest(walk), 0.35f);
        VERIFY_BELOW(0.38f, nearest(*wide));
        VERIFY_BELOW(std::abs(nearest(*slim) - nearest(walk)), 1e-3);
        VERIFY_BELOW(nearest(walk) + 0.1f, nearest(*spaced));
        QVERIFY(endsAsItBegan(*wide));
    }

    void handsThatMeetStillMeet() {
        Skeleton broad = standard_;
        for (Joint& joint : broad.joints)
            if (std::abs(joint.position.x()) > 0.15f) joint.position.x() += std::copysign(0.12f, joint.position.x());
        const auto gap = [](const Skeleton& skeleton, const Clip& clip) {
            return (placeAt(skeleton, clip, "middle_01_l", 1) - placeAt(skeleton, clip, "middle_01_r", 1)).norm();
        };
        VERIFY_BELOW(gap(standard_, clap()), 0.1f);
        VERIFY_BELOW(std::abs(gap(broad, *retarget(clap(), standard_, broad)) - gap(standard_, clap())), 0.01f);
        VERIFY_BELOW(0.2f, gap(broad, *retarget(clap(), standard_, broad, {.fitArms = false})));
    }

    void trimSpeedAndMirrorKeepTheMotion() {
        Random random(4);
        Skeleton skeleton = standard_;
        for (Joint& joint : skeleton.joints) joint.orientation = random.rotation();
        const Clip wave = *retarget(*stockClip("wave"), standard_, skeleton);
        const Clip edited = mirroredClip(atSpeed(trimmed(wave, 1.01f, 2), 2), skeleton);
        VERIFY_BELOW(std::abs(edited.duration() - 0.495f), 1e-6);
        for (const float seconds : {0.0f, 0.2f, 0.495f})
            VERIFY_BELOW((placeAt(skeleton, edited, "index_03_l", seconds) -
                          placeAt(skeleton, wave, "index_03_r", 1.01f + 2 * seconds).cwiseProduct(Vec3(-1, 1, 1)))
                             .norm(),
                         1e-4);
    }

    void aLoopEndsAsItBeganAndStillTravels() {
        const Clip part = trimmed(*stockClip("walk", true), 0, 0.9f), loop = looped(part, standard_);
        QVERIFY(!endsAsItBegan(part) && endsAsItBegan(loop));
        VERIFY_BELOW((placeAt(standard_, loop, "hand_l", 0.3f) - placeAt(standard_, part, "hand_l", 0.3f)).norm(),
                     1e-4);
        VERIFY_BELOW(0.9f, placeAt(standard_, loop, "pelvis", 0.9f).z());
    }

    void rootMotionTakesTheTravelAndNotTheSway() {
        const Clip walk = *stockClip("walk", true), rooted = withRootMotion(walk, standard_);
        for (const float seconds : {0.0f, 0.3f, 0.8f, 1.1f}) {
            VERIFY_BELOW((placeAt(standard_, rooted, "root", seconds) - Vec3(0, 0, 1.12f * seconds / 1.1f)).norm(),
                         1e-3);
            VERIFY_BELOW(
                (placeAt(standard_, rooted, "foot_l", seconds) - placeAt(standard_, walk, "foot_l", seconds)).norm(),
                1e-4);
        }
        const Clip turning = withRootMotion(*stockClip("turn"), standard_);
        VERIFY_BELOW((rigidMovesAt(turning, standard_, 2)[0].linear() * Vec3::UnitZ() - Vec3::UnitX()).norm(), 0.01);
    }
};

} // namespace marrow

QTEST_GUILESS_MAIN(marrow::ClipsTest)
#include "clips_test.moc"
