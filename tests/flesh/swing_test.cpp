#include "core/animation/sampling.h"
#include "core/animation/swing.h"
#include "core/geometry/primitives.h"
#include "core/io/read.h"
#include "core/model/parts.h"
#include "core/model/scene_shape.h"
#include "core/pipeline/export.h"
#include "core/rigging/detail/chains.h"
#include "core/rigging/skin/by_part.h"
#include "tests/flesh/measures.h"
#include "tests/skin/bodies.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

using namespace marrow;

namespace {

/// A person with a plait, and a skirt down to `hem`, each with its chains.
Rig dressedPerson(float hem) {
    Figure figure = smoothHumanoid(40);
    const int skirt = wear(figure, skirtMesh(1.0f, hem, 0.19f, 0.19f + 0.18f * (1 - hem)));
    const int plait = wear(figure, capsuleMesh({0, 1.66f, -0.11f}, {0, 1.2f, -0.22f}, 0.025f, 0.02f, 8, 16));
    const int count = vertexCount(figure.scene);
    Rig rig = bound(figure, {.method = SkinMethod::Heat});
    Parts parts{{Part{}, {.kind = PartKind::Soft, .role = "skirt"}, {.kind = PartKind::Soft, .role = "hair"}}};
    for (int vertex = 0; vertex < count; ++vertex)
        parts.ofVertex.push_back(vertex < skirt ? 0 : vertex < plait ? 1 : 2);
    rig.parts = std::make_shared<Parts>(std::move(parts));
    rig.kind = BodyKind::Humanoid;
    return *addHangingChains(networks, boundByParts(std::move(rig)), *buildShape(figure.scene));
}

Rig withClip(const Rig& rig, const char* name, const ClipOptions& options = {}) {
    return *withClipsOf(networks, rig, *readMotion(networks, name), {}, options);
}

Vec3 placeOf(const Skeleton& skeleton, const Pose& pose, std::string_view role) {
    return posedFrames(skeleton, pose).at(skeleton.findRole(role)).translation();
}

} // namespace

class SwingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const Rig person_ = dressedPerson(0.5f);

private Q_SLOTS:
    void hairLagsBehindAndThenComesToRest() {
        const Skeleton& skeleton = person_.skeleton;
        Swing swing(withFabric(person_, {"hair", 1, 0.25f, 0}));
        Pose aside(skeleton.size());
        aside[0].translation = skeleton.joints[0].orientation.conjugate() * Vec3(0.1f, 0, 0);
        const auto lag = [&](const Pose& swung) {
            return (placeOf(skeleton, aside, "hair_end") - placeOf(skeleton, swung, "hair_end")).x();
        };
        QVERIFY(lag(swing.step(aside)) > 0.05f);
        for (int step = 0; step < 240; ++step) (void)swing.step(aside);
        VERIFY_BELOW(std::abs(lag(swing.step(aside))), 1e-3);
    }

    void hairThatFallsOnTheBackStaysOutOfIt() {
        const Rig rig = withFabric(person_, {"hair", 0.1f, 0.3f, 2});
        const Pose bowed = turned(rig.skeleton, "pelvis", Vec3::UnitX(), 25);
        Swing swing(rig);
        swing.settleIn(bowed);
        const Affine back = skinningTransforms(rig.skeleton, bowed)[rig.skeleton.findRole("pelvis")].inverse();
        const Vec3 tip = back * placeOf(rig.skeleton, swing.step(bowed), "hair_end");
        QVERIFY2(tip.z() > -0.19f && tip.z() < -0.07f, qPrintable(QString::number(tip.z())));
    }

    void aBakedLoopStillLoops_data() {
        QTest::addColumn<bool>("travels");
        QTest::newRow("on the spot") << false;
        QTest::newRow("with root motion") << true;
    }
    void aBakedLoopStillLoops() {
        QFETCH(bool, travels);
        const Rig rig = withClip(person_, "run", {.rootMotion = travels});
        const auto baked = prepareExport(networks, rig, "a.glb", {.dynamics = true});
        VERIFY_OK(baked);
        QCOMPARE(baked->clips[0]->duration(), rig.clips[0]->duration());
        float widest = 0;
        for (const Track& track : baked->clips[0]->tracks) {
            if (fabricKindOf(rig.skeleton.joints[track.joint].role) != "hair") continue;
            const auto apart = [&](size_t a, size_t b) {
                return track.keys[a].rotation.angularDistance(track.keys[b].rotation);
            };
            const size_t last = track.keys.size() - 1;
            float fastest = 0;
            for (size_t key = 1; key <= last; ++key) widest = std::max(widest, apart(0, key));
            for (size_t key = 3; key + 2 < last; ++key) fastest = std::max(fastest, apart(key - 2, key));
            VERIFY_BELOW(apart(0, last), 1e-3);
            VERIFY_BELOW(apart(last - 1, 1), 1.2 * fastest);
        }
        QVERIFY(widest > radians(3));
    }

    void noLegShowsThroughASkirtInABakedRun_data() {
        QTest::addColumn<float>("hem");
        QTest::newRow("short") << 0.72f;
        QTest::newRow("to the knee") << 0.5f;
        QTest::newRow("long") << 0.25f;
    }
    void noLegShowsThroughASkirtInABakedRun() {
        QFETCH(float, hem);
        const Rig rig = withClip(dressedPerson(hem), "run");
        QVERIFY(legThroughSkirt(rig, *rig.clips[0]) > 0 || hem > 0.4f);
        QCOMPARE(legThroughSkirt(rig, *withSwingBaked(rig).clips[0]), 0.0f);
    }

    void clothThatPassesForFleshGetsChains_data() {
        QTest::addColumn<float>("hem");
        QTest::addColumn<bool>("open");
        QTest::addColumn<int>("chains");
        QTest::newRow("a short skirt") << 0.72f << false << 6;
        QTest::newRow("an open coat") << 0.55f << true << 4;
        QTest::newRow("a jacket") << 0.9f << false << 0;
    }
    void clothThatPassesForFleshGetsChains() {
        QFETCH(float, hem);
        QFETCH(bool, open);
        QFETCH(int, chains);
        Figure figure = smoothHumanoid(40);
        TriangleMesh cloth = skirtMesh(1.05f, hem, 0.18f, 0.21f);
        std::erase_if(cloth.triangles,
                      [&](const Triangle& face) { return open && cloth.positions[face[0]].z() > 0.06f; });
        const int first = wear(figure, withoutLooseVertices(cloth));
        Rig rig = bound(figure, {.method = SkinMethod::Heat});
        rig.parts = std::make_shared<Parts>(Parts{{Part{}}, std::vector<std::uint16_t>(vertexCount(figure.scene))});
        const auto chained = addHangingChains(networks, rig, *buildShape(figure.scene));
        VERIFY_OK(chained);
        QCOMPARE(countOf(springsOf(*chained).chains), chains);
        float onLegs = 0;
        for (int vertex = 0; vertex < first; ++vertex)
            onLegs = std::max(onLegs, clothShareOf(chained->skeleton, chained->weights->of(vertex)));
        QCOMPARE(onLegs, 0.0f);
    }

    void aVrmsSpringsMoveInThreeVrmAsTheyDoHere() {
        constexpr int steps = 50;
        const QString file = folder_.filePath("person.vrm");
        const auto written = exportRig(networks, withClip(person_, "walk"), file.toStdString());
        VERIFY_OK(written);
        const QString clip = folder_.filePath("walk.glb"); // A VRM holds no clips.
        VERIFY_OK(writeRig(*written, clip.toStdString()));
        const Skeleton& skeleton = written->skeleton;
        Swing swing(*written, false);
        QVERIFY(swing.springs().colliders.size() > 5);
        QStringList arguments{MARROW_TESTS_FOLDER "/engines/swing_vrm.mjs", file, clip, QString::number(steps)};
        for (const SpringChain& chain : swing.springs().chains)
            arguments << QString::fromStdString(skeleton.joints[chain.joints.back()].name);
        QProcess node;
        node.start("node", arguments);
        QVERIFY2(node.waitForFinished(-1) && node.exitCode() == 0, node.readAllStandardError().right(2000));
        const QJsonArray frames = QJsonDocument::fromJson(node.readAllStandardOutput()).array();
        QCOMPARE(frames.size(), steps);
        float apart = 0, swung = 0;
        for (int step = 0; step < steps; ++step) {
            const Pose pose = poseAt(*written->clips[0], skeleton.size(), static_cast<float>(step) / 60);
            const auto stiff = posedFrames(skeleton, pose), ours = posedFrames(skeleton, swing.step(pose));
            for (int index = 0; const SpringChain& chain : swing.springs().chains) {
                const QJsonValue place = frames[step][index++];
                const Vec3 theirs =
                    Eigen::Vector3d(place[0].toDouble(), place[1].toDouble(), place[2].toDouble()).cast<float>();
                apart = std::max(apart, (theirs - ours[chain.joints.back()].translation()).norm());
                swung = std::max(swung, (theirs - stiff[chain.joints.back()].translation()).norm());
            }
        }
        qInfo("Tips swing by %.1f mm, and differ by %.2f mm.", 1000 * swung, 1000 * apart);
        QVERIFY(swung > 0.05f);
        VERIFY_BELOW(apart, 0.06 * swung); // three-vrm measures each bone anew, from where the last step left it.
    }

    void settingsAreSavedAndWildOnesDoNoHarm() {
        const Fabric heavy{"skirt", 0.2f, 0.6f, 1.5f};
        const Path file = folder_.filePath("person.marrow").toStdString();
        VERIFY_OK(writeRig(withFabric(person_, heavy), file));
        QVERIFY(fabricOf(*readRig(file), "skirt") == heavy);
        const Rig wild = withFabric(withClip(person_, "jump"), {"hair", std::nanf(""), -3, 1e30f});
        const Rig baked = withSwingBaked(wild);
        for (const Track& track : baked.clips[0]->tracks)
            for (const JointPose& key : track.keys) QVERIFY(key.rotation.coeffs().allFinite());
    }

    void itSaysWhenThereIsNothingToBake() {
        QCOMPARE(checkExport(networks, person_, "a.glb", {.dynamics = true}).warnings.size(), 1U);
        const Rig bare = withClip(bound(smoothHumanoid(40), {.method = SkinMethod::Heat}), "walk");
        QCOMPARE(checkExport(networks, bare, "a.glb", {.dynamics = true}).warnings.size(), 1U);
    }
};

QTEST_GUILESS_MAIN(SwingTest)
#include "swing_test.moc"
