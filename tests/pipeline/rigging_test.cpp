#include "core/geometry/primitives.h"
#include "core/model/humanoid.h"
#include "core/model/metrics.h"
#include "core/model/scene_shape.h"
#include "core/neural/networks.h"
#include "core/pipeline/placement.h"
#include "core/pipeline/rigging.h"
#include "core/pipeline/sample.h"
#include "core/rigging/humanoid/body.h"
#include "core/rigging/humanoid/views.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "tests/support/networks.h"
#include "training/creature/generator.h"

using namespace marrow;

namespace {

Rig unrigged(Scene scene) {
    return {.scene = std::make_shared<Scene>(std::move(scene))};
}

Vec3 at(const Skeleton& skeleton, const std::string& role) {
    return skeleton.joints.at(skeleton.findRole(role)).position;
}

Progress noting(QString& warnings) {
    return Progress({.warned = [&warnings](const Message& warning) { warnings += warning.text().c_str(); }});
}

} // namespace

class RiggingTest : public QObject {
    Q_OBJECT

    Rig sample_;
    Rigged rigged_;

private Q_SLOTS:
    void initTestCase() {
        sample_ = unrigged(sampleCharacter());
        const auto rigged = rigCharacter(networks, sample_);
        VERIFY_OK(rigged);
        rigged_ = *rigged;
    }

    void theSampleGetsAWholeSymmetricHumanoid() {
        const Skeleton& skeleton = rigged_.rig.skeleton;
        QCOMPARE(firstFlaw(rigged_.rig), std::string{});
        QCOMPARE(rigged_.rig.kind, BodyKind::Humanoid);
        QCOMPARE(skeleton.size(), standardHumanoid().size());
        QVERIFY(rigged_.rig.placement.linear().isIdentity());
        VERIFY_BELOW((at(skeleton, "lowerarm_l") - Vec3(0.385f, 1.225f, -0.025f)).norm(), 0.04);
        VERIFY_BELOW((at(skeleton, "hand_l") - Vec3(0.565f, 1.055f, 0.02f)).norm(), 0.025);
        VERIFY_BELOW((at(skeleton, "calf_r") - Vec3(-0.115f, 0.5f, 0.015f)).norm(), 0.05);
        const float hips = at(skeleton, "pelvis").y(), neck = at(skeleton, "neck_01").y();
        VERIFY_BELOW(std::abs((at(skeleton, "spine_03").y() - hips) / (neck - hips) - 0.66f), 0.04);
        for (const Joint& joint : skeleton.joints) {
            VERIFY_BELOW((joint.position.cwiseProduct(Vec3(-1, 1, 1)) - at(skeleton, mirroredRole(joint.role))).norm(),
                         1e-3);
            if (joint.carriesWeight())
                VERIFY_BELOW(rigged_.shape->volume.distance(joint.position), rigged_.shape->volume.cell);
            QVERIFY(joint.confidence > 0 && joint.confidence <= 1);
        }
    }

    void theSameInputGivesTheSameRig() {
        const auto again = rigCharacter(networks, sample_);
        VERIFY_OK(again);
        QVERIFY(*again->rig.weights == *rigged_.rig.weights);
        QCOMPARE(limbError(again->rig.skeleton, rigged_.rig.skeleton), 0.0f);
    }

    void jointsFollowThePose_data() {
        QTest::addColumn<float>("drop");
        for (const int degrees : {0, 40, 70}) QTest::addRow("%d", degrees) << static_cast<float>(degrees);
    }

    void jointsFollowThePose() {
        QFETCH(float, drop);
        const Figure figure = capsuleHumanoid(drop);
        const auto shape = buildShape(figure.scene);
        VERIFY_OK(shape);
        const auto located = locateHumanoid(networks, *shape);
        VERIFY_OK(located);
        VERIFY_BELOW(*limbError(located->skeleton, figure.skeleton), 0.02 * shape->height());
    }

    void anyPlacementIsStoodUp_data() {
        QTest::addColumn<int>("row");
        for (int row = 0; const char* name : {"Z up, in centimetres", "backwards, in millimetres",
                                              "upside down, 1 km away", "tilted 20 degrees, in inches"})
            QTest::newRow(name) << row++;
    }

    void anyPlacementIsStoodUp() {
        QFETCH(int, row);
        const Affine moves[] = {Affine(turn(Vec3::UnitX(), pi / 2)) * Eigen::Scaling(100.0f),
                                Affine(turn(Vec3::UnitY(), pi)) * Eigen::Scaling(1000.0f),
                                Eigen::Translation3f(1000, 0, 0) * Affine(turn(Vec3::UnitZ(), pi)),
                                Affine(turn(Vec3::UnitZ(), radians(20))) * Eigen::Scaling(1 / 0.0254f)};
        QString warnings;
        const auto rigged =
            rigCharacter(networks, unrigged(transformed(*sample_.scene, moves[row])), {}, noting(warnings));
        VERIFY_OK(rigged);
        const Affine residue = rigged->rig.placement * moves[row];
        VERIFY_BELOW((residue.linear() - Mat3::Identity()).cwiseAbs().maxCoeff(), row == 3 ? 0.1 : 1e-3);
        VERIFY_BELOW(*limbError(rigged->rig.skeleton, transformed(rigged_.rig.skeleton, residue)), 0.015);
        VERIFY_BELOW(std::abs(boundsOf(*rigged->rig.scene).min().y()), 1e-3);
        QCOMPARE(warnings.contains("scaled by"), row != 2);
    }

    void givenAxesAndHeightAreObeyed() {
        const auto rigged = rigCharacter(
            networks, sample_,
            {.kind = BodyKind::Humanoid, .up = Vec3::UnitY(), .forward = -Vec3::UnitZ(), .heightMetres = 3});
        VERIFY_OK(rigged);
        VERIFY_BELOW(std::abs(boundsOf(*rigged->rig.scene).sizes().y() - 3), 1e-4);
        VERIFY_BELOW(rigged->rig.placement.linear()(2, 2), -1);
    }

    void keptPlacementLeavesEveryVertex() {
        const Affine move =
            Eigen::Translation3f(5, 6, 7) * Affine(turn(Vec3::UnitX(), pi / 2)) * Eigen::Scaling(100.0f);
        const Rig input = unrigged(transformed(*sample_.scene, move));
        const auto rigged = rigCharacter(networks, input, {.keepPlacement = true});
        VERIFY_OK(rigged);
        QCOMPARE(rigged->rig.scene, input.scene);
        VERIFY_BELOW(*limbError(rigged->rig.skeleton, transformed(rigged_.rig.skeleton, rigged_.rig.placement * move)),
                     2.0);
    }

    void aPinIsHeldAndDrawsItsNeighbours() {
        const Skeleton& before = rigged_.rig.skeleton;
        const Vec3 wanted = at(before, "calf_l") + Vec3(0, 0.08f, 0);
        const auto located = locateHumanoid(networks, *rigged_.shape, {.pins = {{"calf_l", wanted}}});
        VERIFY_OK(located);
        QCOMPARE(at(located->skeleton, "calf_l"), wanted);
        VERIFY_BELOW(std::abs(at(located->skeleton, "calf_r").y() - wanted.y()), 1e-3);
        VERIFY_BELOW(at(before, "thigh_l").y() + 0.002, at(located->skeleton, "thigh_l").y());
        VERIFY_BELOW((at(located->skeleton, "hand_l") - at(before, "hand_l")).norm(), 0.005);
        QCOMPARE(rigCharacter(networks, sample_, {.pins = {{"elbow", wanted}}}).error().problem, Problem::Usage);
    }

    void theBodyNetworkHeedsAPinInEveryLook() {
        const SurfaceSamples& samples = rigged_.shape->samples;
        const int elbow = bodyPlace("lowerarm_l");
        const Sightings unaided = *sightBody(networks, samples, 2);
        const Vec3 wanted = 0.7f * unaided[0].joints[elbow] + 0.3f * unaided[0].joints[bodyPlace("upperarm_l")];
        const Sightings told = *sightBody(networks, samples, 2, std::vector<Pin>{{"lowerarm_l", wanted}});
        for (int look = 0; look < 2; ++look)
            VERIFY_BELOW((told[look].joints[elbow] - wanted).norm(),
                         0.95f * (unaided[look].joints[elbow] - wanted).norm());
    }

    void lessDetailMovesNoMainJoint() {
        const auto bare = locateHumanoid(networks, *rigged_.shape, {.fingers = false});
        VERIFY_OK(bare);
        QCOMPARE(bare->skeleton.size(), standardHumanoid().size() - 44);
        const auto full = locateHumanoid(networks, *rigged_.shape, {.fingers = true});
        VERIFY_OK(full);
        QCOMPARE(limbError(bare->skeleton, full->skeleton), 0.0f);
    }

    void aHandWithoutFingersGetsNone() {
        Scene scene = *sample_.scene;
        std::erase_if(scene.meshes, [](const Mesh& mesh) { return mesh.name == "Hands"; });
        for (const float side : {1.0f, -1.0f}) {
            const Vec3 centre(side * 0.59f, 1.03f, 0.025f);
            scene.meshes.push_back(sceneOf(capsuleMesh(centre, centre, 0.05f, 0.05f), "ball").meshes[0]);
        }
        QString warnings;
        const auto rigged = rigCharacter(networks, unrigged(scene), {}, noting(warnings));
        VERIFY_OK(rigged);
        QCOMPARE(rigged->rig.skeleton.size(), standardHumanoid().size() - 40);
        QVERIFY2(warnings.contains("fingers"), qPrintable(warnings));
    }

    void limbsThatAreGuessedGetAWarning() {
        QString clear, guessed;
        VERIFY_OK(rigCharacter(networks, sample_, {}, noting(clear)));
        QVERIFY2(!clear.contains("uncertain"), qPrintable(clear));
        const Rig pillar = unrigged(sceneOf(capsuleMesh({0, 0.4f, 0}, {0, 1.3f, 0}, 0.4f, 0.4f), "pillar"));
        VERIFY_OK(rigCharacter(networks, pillar, {.kind = BodyKind::Humanoid}, noting(guessed)));
        QVERIFY2(guessed.contains(QRegularExpression("uncertain: .*hand_l")), qPrintable(guessed));
    }

    void oneTurnOfEachFingerMakesAFist() {
        const Skeleton& open = rigged_.rig.skeleton;
        Pose pose(open.joints.size());
        for (int joint = 0; joint < open.size(); ++joint)
            if (open.joints[joint].role.starts_with("middle_0"))
                pose[joint].rotation = turn(Vec3::UnitX(), radians(70));
        const Skeleton closed = posed(open, pose);
        for (const std::string side : {"_l", "_r"}) {
            const Vec3 wrist = at(open, "hand" + side), from = at(open, "middle_end" + side),
                       to = at(closed, "middle_end" + side);
            VERIFY_BELOW((to - wrist).norm(), 0.6 * (from - wrist).norm());
            VERIFY_BELOW(std::abs(to.x()),
                         std::abs(at(open, "middle_01" + side).x())); // Towards the palm, which faces in.
        }
    }

    void aRestPoseIsBakedIntoTheMesh() {
        const auto rigged = rigCharacter(networks, sample_, {.restArmDropDegrees = 0});
        VERIFY_OK(rigged);
        const Skeleton& skeleton = rigged->rig.skeleton;
        VERIFY_BELOW(((at(skeleton, "hand_r") - at(skeleton, "upperarm_r")).normalized() + Vec3::UnitX()).norm(), 1e-3);
        VERIFY_BELOW(1.65, boundsOf(*rigged->rig.scene).sizes().x());
        VERIFY_BELOW(std::abs(boundsOf(*rigged->rig.scene).min().y()), 0.015);
    }

    void aOneSidedScanGetsAWarning() {
        TriangleMesh front = flattened(*sample_.scene);
        std::erase_if(front.triangles, [&](const Triangle& face) { return front.positions[face[0]].z() < 0.02f; });
        for (const bool whole : {false, true}) {
            QString warnings;
            const auto shape = buildShape(whole ? *sample_.scene : sceneOf(front, "front"));
            VERIFY_OK(shape);
            VERIFY_OK(locateHumanoid(networks, *shape, {}, noting(warnings)));
            QCOMPARE(warnings.contains("one side"), !whole);
        }
    }

    void aTableIsNoHumanoid() {
        TriangleMesh table = boxMesh({Vec3(-0.6f, 0.7f, -0.4f), Vec3(0.6f, 0.75f, 0.4f)});
        for (const float x : {-0.5f, 0.5f})
            for (const float z : {-0.3f, 0.3f}) append(table, capsuleMesh({x, 0, z}, {x, 0.7f, z}, 0.03f, 0.04f));
        for (const BodyKind kind : {BodyKind::Unknown, BodyKind::Humanoid}) {
            QString warnings;
            const auto rigged =
                rigCharacter(networks, unrigged(sceneOf(table, "table")), {.kind = kind}, noting(warnings));
            QVERIFY2(warnings.contains("humanoid"), qPrintable(warnings));
            if (kind == BodyKind::Unknown) QVERIFY(rigged && rigged->rig.kind == BodyKind::Creature);
        }
    }

    void anAnimalNeedsNoWarningAndItsPinnedJointKeepsItsAim() {
        const Rig animal =
            unrigged(sceneOf(meshOf(creature::generateCreature(3, creature::BodyPlan::Quadruped).body), "animal"));
        QString warnings;
        const auto rigged = rigCharacter(networks, animal, {.keepPlacement = true}, noting(warnings));
        VERIFY_OK(rigged);
        QCOMPARE(rigged->rig.kind, BodyKind::Creature);
        QCOMPARE(warnings, QString());

        const Vec3 knee = at(rigged->rig.skeleton, "leg_back_02_l") + Vec3(0, 0, 0.05f);
        const auto pinned = rigCharacter(networks, animal, {.keepPlacement = true, .pins = {{"leg_back_02_l", knee}}});
        VERIFY_OK(pinned);
        const Skeleton& skeleton = pinned->rig.skeleton;
        const Joint& hip = skeleton.joints.at(skeleton.findRole("leg_back_01_l"));
        VERIFY_BELOW((hip.orientation * Vec3::UnitY() - (knee - hip.position).normalized()).norm(), 1e-3);
    }

    void aPlausibleSizeIsKeptAndAUnitBoxIsNot() {
        const auto scaleOf = [](float height) {
            const std::vector<Vec3> corners{{0, 0, 0}, {0.4f * height, height, 0.2f * height}};
            return placementOf(corners, Mat3::Identity(), BodyKind::Humanoid, {}).linear()(0, 0);
        };
        QCOMPARE(scaleOf(1.2f), 1.0f);
        QCOMPARE(scaleOf(1), 1.75f);
        QCOMPARE(scaleOf(5), 0.35f);
        QCOMPARE(scaleOf(183), 0.01f);
    }

    void cancelStopsItAtAnyStage() {
        for (const float when : {0.0f, 0.45f, 0.7f}) {
            const Progress impatient({.advanced = [=](float fraction) { return fraction < when; }});
            QCOMPARE(rigCharacter(networks, sample_, {}, impatient).error().problem, Problem::Cancelled);
        }
    }

    void askingForCudaWithoutItIsAnError() {
        if (*networks.device() == neural::Device::Cuda) QSKIP("This machine has CUDA.");
        QCOMPARE(networks.deviceInUse(), neural::Device::Cpu);
        Networks onCuda(neural::Device::Cuda);
        QCOMPARE(rigCharacter(onCuda, sample_).error().problem, Problem::NoDevice);
    }
};

QTEST_APPLESS_MAIN(RiggingTest)
#include "rigging_test.moc"
