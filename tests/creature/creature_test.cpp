#include "core/base/must.h"
#include "core/geometry/mirror_plane.h"
#include "core/geometry/primitives.h"
#include "core/model/metrics.h"
#include "core/model/scene_shape.h"
#include "core/rigging/creature/creature.h"
#include "core/rigging/creature/curve.h"
#include "core/rigging/creature/relief.h"
#include "core/rigging/creature/settle.h"
#include "core/rigging/creature/stance.h"
#include "core/rigging/creature/writer.h"
#include "tests/creature/animals.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"
#include "training/creature/puppet_extras.h"
#include "training/creature/specimen.h"

#include <set>

using namespace marrow;
using namespace creature;

namespace {

/// Fails the test on a warning, so that a network that does not run cannot pass as the geometry.
CreatureAnalysis analysed(const Shape& shape, const CreatureOptions& options = {}) {
    const Progress strict({.warned = [](const Message& warning) { QFAIL(warning.text().c_str()); }});
    return *analyseCreature(networks, shape, options, strict);
}

QString missingRoles(const Skeleton& skeleton, const std::vector<std::string>& roles) {
    QString missing;
    for (const std::string& role : roles)
        if (skeleton.findRole(role) < 0) missing += QString::fromStdString(role + " ");
    return missing;
}

const Vec3& positionOf(const Skeleton& skeleton, const std::string& role) {
    return skeleton.joints.at(skeleton.findRole(role)).position;
}

float shareOutside(const Skeleton& skeleton, const Shape& shape) {
    float outside = 0, total = 0;
    for (const Joint& joint : skeleton.joints) {
        if (joint.parent < 0) continue;
        const Curve bone({skeleton.joints[joint.parent].position, joint.position});
        total += bone.length();
        outside += bone.length() * bone.mean(0, bone.length(), [&](const Vec3& at) {
            return shape.volume.distance(at) > shape.volume.cell / 2 ? 1.0f : 0.0f;
        });
    }
    return outside / total;
}

/// What every cut promises.
std::string flawOfCut(const Skeleton& skeleton) {
    if (std::string flaw = firstFlaw(skeleton); !flaw.empty()) return flaw;
    if (skeleton.joints.front().role != "pelvis") return "the root is not the pelvis";
    const auto children = childLists(skeleton);
    std::set<std::string> names;
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        if (joint.name != joint.role || !names.insert(joint.name).second) return joint.name + " is badly named";
        if ((joint.parent < 0) != (index == 0)) return joint.name + " is a second root";
        if (children[index].empty() != (joint.kind == JointKind::End)) return joint.name + " is the wrong kind";
        if (children[index].empty()) continue;
        const Vec3 bone = skeleton.joints[children[index].front()].position - joint.position;
        if (bone.normalized().dot(joint.orientation * Vec3::UnitY()) < 0.999f) return joint.name + " points astray";
    }
    return {};
}

void addMethods() {
    QTest::addColumn<CreatureMethod>("method");
    QTest::newRow("curves") << CreatureMethod::Curves;
    QTest::newRow("hourglass") << CreatureMethod::Hourglass;
    QTest::newRow("generator") << CreatureMethod::Generator;
}

const std::vector<std::string> dogRoles{"pelvis",         "spine_01",      "neck_01",      "head",
                                        "head_end",       "tail_02",       "tail_end",     "leg_front_03_l",
                                        "leg_front_03_r", "leg_back_03_l", "leg_back_03_r"};

} // namespace

class CreatureTest : public QObject {
    Q_OBJECT

    const Shape dog_ = shapeOf(dogMesh());

private Q_SLOTS:
    void dogGetsNamedLimbsWithJointsAtItsKnees_data() { addMethods(); }
    void dogGetsNamedLimbsWithJointsAtItsKnees() {
        QFETCH(CreatureMethod, method);
        const Skeleton skeleton = cutSkeleton(analysed(dog_, {.method = method}));
        QCOMPARE(flawOfCut(skeleton), std::string{});
        QCOMPARE(missingRoles(skeleton, dogRoles), QString{});
        VERIFY_BELOW((positionOf(skeleton, "leg_back_02_l") - dogKnee).norm(), 0.06);
        VERIFY_BELOW((positionOf(skeleton, "pelvis") - Vec3(0, 0.65f, -0.35f)).norm(), 0.12);
        VERIFY_BELOW((positionOf(skeleton, "head") - Vec3(0, 0.92f, 0.6f)).norm(),
                     method == CreatureMethod::Curves ? 0.16 : 0.12);
        VERIFY_BELOW((positionOf(skeleton, "tail_end") - Vec3(0, 0.86f, -0.98f)).norm(), 0.05);
        VERIFY_BELOW(shareOutside(skeleton, dog_), 0.03);
    }

    void symmetricBodyGetsMirroredJointsAndFrames() {
        const Skeleton skeleton = cutSkeleton(analysed(dog_), 1);
        QCOMPARE(missingRoles(skeleton, {"ear_01_l"}), QString{});
        for (const Joint& joint : skeleton.joints) {
            const Joint& twin = skeleton.joints.at(skeleton.findRole(mirroredRole(joint.role)));
            VERIFY_BELOW((acrossX(joint.position) - twin.position).norm(), 1e-4);
            VERIFY_BELOW((acrossX(joint.orientation * Vec3::UnitZ()) - twin.orientation * Vec3::UnitZ()).norm(), 1e-3);
            if (joint.role.starts_with("leg")) QVERIFY(std::abs((joint.orientation * Vec3::UnitX()).x()) > 0.8f);
        }
    }

    void posedLegsArePairedWithEqualJoints_data() { addMethods(); }
    void posedLegsArePairedWithEqualJoints() {
        QFETCH(CreatureMethod, method);
        const Skeleton skeleton = cutSkeleton(analysed(shapeOf(dogMesh(0.1f)), {.method = method}));
        QCOMPARE(missingRoles(skeleton, dogRoles), QString{});
        for (const Joint& joint : skeleton.joints) {
            QVERIFY2(skeleton.findRole(mirroredRole(joint.role)) >= 0, joint.role.c_str());
            if (sideOf(joint.role) != Side::Centre) QCOMPARE(joint.position.x() > 0, sideOf(joint.role) == Side::Left);
        }
        QVERIFY(positionOf(skeleton, "leg_front_end_l").z() > positionOf(skeleton, "leg_front_end_r").z() + 0.1f);
    }

    void aTailInReliefIsFoundAndABareRumpHasNone() {
        for (const Tail tail : {Tail::Moulded, Tail::None}) {
            const Body body = bodyOf(*buildShape(sceneOf(dogMesh(0, tail), "dog")), Mat3::Identity());
            const auto points = tailInRelief(body, body.toShape.inverse() * Vec3(0, 0.65f, -0.35f));
            QCOMPARE(points.empty(), tail == Tail::None);
            if (!points.empty()) VERIFY_BELOW((body.toShape * points.front() - Vec3(0, 0.55f, -0.47f)).norm(), 0.06);
        }
    }

    void theNetworkIsSurerOfADogThanOfABox() {
        const auto least = [](const Skeleton& skeleton) {
            return std::ranges::min(skeleton.joints, {}, &Joint::confidence).confidence;
        };
        TriangleMesh branched = boxMesh({Vec3(-0.5f, 0, -0.5f), Vec3(0.5f, 0.6f, 0.5f)});
        append(branched, capsuleMesh({0.3f, 0.5f, 0}, {0.8f, 1.2f, 0.3f}, 0.04f, 0.04f));
        VERIFY_BELOW(least(cutSkeleton(analysed(shapeOf(branched)))), 0.5);
        VERIFY_BELOW(0.5, least(cutSkeleton(analysed(dog_), 0.3f)));
    }

    void spiderGetsEightLegsFromFrontToBack() {
        const Skeleton skeleton = cutSkeleton(analysed(shapeOf(spiderMesh())));
        QCOMPARE(missingRoles(skeleton, {"leg_a_03_l", "leg_b_03_l", "leg_c_03_r", "leg_d_03_r"}), QString{});
        QVERIFY(positionOf(skeleton, "leg_a_end_l").z() > positionOf(skeleton, "leg_b_end_l").z());
        QVERIFY(positionOf(skeleton, "leg_c_end_l").z() > positionOf(skeleton, "leg_d_end_l").z());
    }

    void aCurledSnakeHasATailAndNoLimb_data() { addMethods(); }
    void aCurledSnakeHasATailAndNoLimb() {
        QFETCH(CreatureMethod, method);
        const Skeleton skeleton = cutSkeleton(analysed(shapeOf(snakeMesh()), {.method = method}));
        QCOMPARE(missingRoles(skeleton, {"tail_02", "tail_end"}), QString{});
        VERIFY_BELOW((positionOf(skeleton, "tail_end") - Vec3(0.3f, 0.02f, -0.6f)).norm(), 0.08);
        for (const Joint& joint : skeleton.joints)
            QVERIFY(!joint.role.starts_with("leg") && !joint.role.starts_with("arm"));
    }

    void aLegThatEndsInAnArmIsDropped() {
        const Body body = bodyOf(dog_, Mat3::Identity());
        const Draft dog = must(Writer(networks, body).write());
        Draft twice = dog;
        const auto forelegs = std::ranges::find(dog, Member::Leg, &Run::member);
        for (Run arm : {forelegs[0], forelegs[1]}) {
            arm.member = Member::Arm;
            arm.points.back().z() += 0.1f;
            twice.push_back(arm);
        }
        const Draft kept = mended(body, traceCurves(body), twice);
        QCOMPARE(std::ranges::count(kept, Member::Leg, &Run::member), 2);
        QCOMPARE(std::ranges::count(kept, Member::Arm, &Run::member), 2);
    }

    void wingsWithNoInsideGetOneChainEach() {
        const Skeleton skeleton = cutSkeleton(analysed(shapeOf(birdMesh())));
        QCOMPARE(missingRoles(skeleton, {"wing_03_l", "wing_03_r", "leg_02_l", "tail_01", "head"}), QString{});
        QVERIFY(positionOf(skeleton, "wing_end_l").x() > 0.8f);
    }

    void legsOnAPerchGetAChainEach() {
        TriangleMesh perched = birdMesh();
        append(perched, capsuleMesh({-0.2f, -0.03f, -0.02f}, {0.85f, -0.03f, 0.05f}, 0.05f, 0.05f));
        const Skeleton skeleton = cutSkeleton(analysed(shapeOf(perched)));
        QCOMPARE(missingRoles(skeleton, {"leg_02_l", "leg_02_r"}), QString{});
        for (const Joint& joint : skeleton.joints)
            if (joint.role.starts_with("leg")) VERIFY_BELOW(std::abs(joint.position.x()), 0.25);
    }

    void jointsMultiplyWithGranularityAndLegsStay() {
        const CreatureAnalysis analysis = analysed(dog_);
        const Skeleton fewest = cutSkeleton(analysis, 0);
        int before = fewest.size();
        for (int step = 1; step <= 4; ++step) {
            const Skeleton cut = cutSkeleton(analysis, static_cast<float>(step) / 4);
            QVERIFY(cut.size() > std::exchange(before, cut.size()));
            for (const Joint& joint : fewest.joints)
                if (joint.role.starts_with("leg") || joint.role == "pelvis" || joint.role == "head")
                    QVERIFY(positionOf(cut, joint.role) == joint.position);
        }
        QCOMPARE(cutSkeleton(analysis, 7).size(), before);
        QCOMPARE(cutSkeleton(analysis, std::nanf("")).size(), fewest.size());
    }

    void givenJointsDoNotMove_data() { addMethods(); }
    void givenJointsDoNotMove() {
        QFETCH(CreatureMethod, method);
        const Skeleton unaided = cutSkeleton(analysed(dog_, {.method = method}), 0.7f);
        CreatureOptions options{.method = method, .givenAt = 0.7f};
        for (const char* role : {"leg_back_01_l", "tail_02", "head"})
            options.given.joints.push_back(
                {.position = positionOf(unaided, role) + Vec3(0, -0.05f, 0.02f), .role = role});
        const Skeleton skeleton = cutSkeleton(analysed(dog_, options), 0.7f);
        QVERIFY(std::ranges::equal(skeleton.joints, unaided.joints, {}, &Joint::role, &Joint::role));
        for (const Joint& given : options.given.joints)
            VERIFY_BELOW((positionOf(skeleton, given.role) - given.position).norm(), 1e-5);
        // Only the generator places the rest to suit: the other hip follows.
        const float sunk = positionOf(unaided, "leg_back_01_r").y() - positionOf(skeleton, "leg_back_01_r").y();
        QCOMPARE(sunk > 0.015f, method == CreatureMethod::Generator);
    }

    void lostNetworksLeaveTheCurveSkeletonAndAWarning() {
        Networks none(neural::Device::Cpu, "no such folder");
        int warnings = 0;
        const auto analysis =
            analyseCreature(none, dog_, {}, Progress({.warned = [&](const Message&) { ++warnings; }}));
        QVERIFY(analysis && warnings > 0);
        QCOMPARE(missingRoles(cutSkeleton(*analysis), dogRoles), QString{});
    }

    void forelegsHangFromShoulderBlades() {
        const Skeleton skeleton = cutSkeleton(analysed(dog_));
        const Joint& leg = skeleton.joints.at(skeleton.findRole("leg_front_01_r"));
        QCOMPARE(skeleton.joints.at(leg.parent).role, "shoulder_01_r");
    }

    void aCentaurGetsFourLegsAndTwoArms() {
        const Skeleton skeleton = cutSkeleton(analysed(shapeOf(meshOf(generateCreature(7, BodyPlan::Centaur).body))));
        QCOMPARE(missingRoles(skeleton, {"leg_front_02_l", "leg_back_02_r", "arm_02_l", "arm_02_r"}), QString{});
    }

    void aPuppetKeepsItsBonesInItsBeads() {
        Random random(5);
        const Puppet donor = puppetOf(generateCreature(1, BodyPlan::Flier));
        for (int trial = 0; trial < 4; ++trial) {
            Puppet puppet = grafted(puppetOf(generateCreature(trial, BodyPlan::Quadruped)), donor, Member::Wing);
            puppet = withLegsOf(puppet, puppetOf(generateCreature(trial, BodyPlan::Reptile)));
            QCOMPARE(std::ranges::count(puppet.draft, Member::Leg, &Run::member), 4);
            addOrnaments(puppet, random);
            knead(puppet, trial % 2 == 0, random);
            contort(puppet, false, random);
            addSupport(puppet, random);
            QCOMPARE(puppet.ties.size(), puppet.beads.beads.size());
            refit(puppet, Vec3(-1, 1, 1).asDiagonal());
            QCOMPARE(std::ranges::count(puppet.draft, Member::Wing, &Run::member), 2);
            const Nodes nodes = nodesOf(puppet.beads, true, random);
            for (const Run& run : puppet.draft) VERIFY_BELOW(nodes.distancesTo(run.points.back()).minCoeff(), 0.09);
            const auto wing = std::ranges::find(puppet.draft, Member::Wing, &Run::member);
            QCOMPARE(wing[0].points[0].x() > wing[1].points[0].x(), wing[0].side == Side::Left);
        }
    }

    void aPlacedJointHasAnHeirInEveryCut() {
        const CreatureAnalysis analysis = analysed(dog_, {.method = CreatureMethod::Curves});
        const Skeleton coarse = cutSkeleton(analysis, 0.4f), fine = cutSkeleton(analysis, 1);
        const auto heir = [&](const char* role) {
            return fine.joints.at(heirOf(coarse.joints.at(coarse.findRole(role)), coarse, fine));
        };
        QCOMPARE(heir("leg_back_02_l").role, "leg_back_02_l");
        QVERIFY(heir("tail_02").role > "tail_02" && heir("tail_02").role.starts_with("tail_0"));
    }

    void shapesWithoutLimbsGetABoneOrAChain_data() { addMethods(); }
    void shapesWithoutLimbsGetABoneOrAChain() {
        QFETCH(CreatureMethod, method);
        const auto cut = [&](const TriangleMesh& mesh) {
            return cutSkeleton(analysed(shapeOf(mesh), {.method = method}));
        };
        QCOMPARE(cut(capsuleMesh({0, 0, 0}, {0, 0, 0}, 1, 1, 32)).size(), 2);
        QCOMPARE(cut(boxMesh({Vec3::Zero(), Vec3::Ones()})).size(), 2);
        const TriangleMesh sheet{{{0, 0, 0}, {2, 0, 0}, {2, 0, 1}, {0, 0, 1}}, {{0, 1, 2}, {0, 2, 3}}};
        for (const TriangleMesh& mesh : {capsuleMesh({0, 0, 0}, {2, 0, 0}, 0.03f, 0.03f), sheet}) {
            const Skeleton chain = cut(mesh);
            QCOMPARE(flawOfCut(chain), std::string{});
            QVERIFY(chain.size() > 4);
            Box span;
            for (const Joint& joint : chain.joints) span.extend(joint.position);
            QVERIFY(span.sizes().x() > 1.8f && span.sizes().tail<2>().norm() < 0.1f);
        }
    }

    void loosePiecesJoinOneTree() {
        TriangleMesh beads;
        for (const float z : {0.0f, 0.44f, 0.88f}) append(beads, capsuleMesh({0, 0, z}, {0, 0, z + 0.2f}, 0.1f, 0.1f));
        const Skeleton skeleton = cutSkeleton(analysed(shapeOf(beads), {.method = CreatureMethod::Curves}));
        QCOMPARE(flawOfCut(skeleton), std::string{});
        Box span;
        for (const Joint& joint : skeleton.joints) span.extend(joint.position);
        QVERIFY(span.sizes().z() > 1);
    }

    void anyPlacementIsStoodUpAndGetsTheSameSkeleton() {
        QVERIFY(standCreature(networks, dog_).isIdentity(1e-6f));
        const Skeleton usual = cutSkeleton(analysed(dog_));
        Random random(3);
        for (const Quat& rotation :
             {turn(Vec3::UnitX(), pi / 2), turn(Vec3::UnitY(), pi), random.rotation(), random.rotation()}) {
            const Affine placement = Eigen::Translation3f(40, -7, 3) * rotation * Eigen::Scaling(30.0f);
            const Shape shape = shapeOf(dogMesh(), placement);
            const MirrorPlane plane = findMirrorPlane(shape);
            QVERIFY(plane.symmetric() && std::abs(plane.normal.dot(rotation * Vec3::UnitX())) > 0.9995f);
            const Mat3 upright = standCreature(networks, shape);
            QVERIFY((upright * Mat3(rotation)).diagonal().minCoeff() > std::cos(radians(5)));
            const Skeleton back = transformed(cutSkeleton(analysed(shape, {upright})), placement.inverse());
            QCOMPARE(missingRoles(back, dogRoles), QString{});
            VERIFY_BELOW(chamferDistances(back, usual).boneToBone, 0.02);
        }
    }

    void aGivenDirectionIsKept() {
        const Vec3 down = -Vec3::UnitY(), back = -Vec3::UnitZ();
        QVERIFY((standCreature(networks, dog_, down) * down).isApprox(Vec3::UnitY()));
        QVERIFY((standCreature(networks, dog_, {}, back) * back).isApprox(Vec3::UnitZ()));
        QVERIFY((standCreature(networks, dog_, down, back) * Vec3(1, -2, -3)).isApprox(Vec3(1, 2, 3)));
    }

    void bodyPlansAreRiggedSoundly() {
        float error = 0;
        constexpr int plans = static_cast<int>(BodyPlan::Merfolk) + 1;
        for (int plan = 0; plan < plans; ++plan) {
            const GeneratedCreature creature = generateCreature(100 + plan, static_cast<BodyPlan>(plan));
            QCOMPARE(firstFlaw(creature.skeleton), std::string{});
            if (plan % 2 == 1) continue;
            const Shape shape = shapeOf(meshOf(creature.body));
            VERIFY_BELOW(shareOutside(creature.skeleton, shape), 0.08);
            const CreatureAnalysis analysis = analysed(shape);
            for (const float granularity : {0.0f, 0.5f, 1.0f})
                QCOMPARE(flawOfCut(cutSkeleton(analysis, granularity)), std::string{});
            VERIFY_BELOW(shareOutside(cutSkeleton(analysis), shape), 0.08);
            error += chamferDistances(cutSkeleton(analysis), creature.skeleton).jointToBone / shape.longestSide() * 2 /
                     plans;
        }
        VERIFY_BELOW(error, 0.03);
    }

    void trainingTargetsLieOnTheReshapedBody() {
        const Specimen specimen = specimenOf(generateCreature(1, BodyPlan::Quadruped));
        Random random(1);
        for (int trial = 0; trial < 4; ++trial) {
            neural::Arrays batch;
            addVariation(batch, specimen, random);
            float hot = 0, inside = 0;
            for (int cell = 0; cell < HeatGrid::count; ++cell)
                if (batch["heat"].values[2 * cell] > 0.75f)
                    ++hot, inside += batch["cells"].values[HeatGrid::count + cell];
            QVERIFY(hot > static_cast<float>(specimen.joints.size()) && inside > 0.8f * hot);
        }
    }

    void theSameShapeGivesTheSameSkeleton() {
        const Skeleton first = cutSkeleton(analysed(dog_)), second = cutSkeleton(analysed(dog_));
        QVERIFY(std::ranges::equal(first.joints, second.joints, {}, &Joint::position, &Joint::position));
    }

    void cancelStopsIt() {
        const auto result =
            analyseCreature(networks, dog_, {}, Progress({.advanced = [](float fraction) { return fraction < 0.3f; }}));
        QVERIFY(!result && result.error().problem == Problem::Cancelled);
    }
};

QTEST_APPLESS_MAIN(CreatureTest)
#include "creature_test.moc"
