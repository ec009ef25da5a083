#include "core/animation/hinges.h"
#include "core/animation/springs.h"
#include "core/export/apply.h"
#include "core/export/layout.h"
#include "core/geometry/primitives.h"
#include "core/model/humanoid.h"
#include "core/model/morph.h"
#include "core/model/rebind.h"
#include "core/pipeline/export.h"
#include "core/pipeline/motions.h"
#include "core/rigging/label/label.h"
#include "tests/preset/rigs.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <set>

using namespace marrow;

namespace {

const std::string studioFile = MARROW_TESTS_FOLDER "/preset/studio_version1.json";

float farthest(const std::vector<Vec3>& a, const std::vector<Vec3>& b) {
    float distance = 0;
    for (size_t index = 0; index < a.size(); ++index) distance = std::max(distance, (a[index] - b.at(index)).norm());
    return distance;
}

const Joint& jointNamed(const Rig& rig, const char* name) {
    return rig.skeleton.joints.at(rig.skeleton.find(name));
}

std::string parentName(const Rig& rig, const char* name) {
    const int parent = jointNamed(rig, name).parent;
    return parent < 0 ? "" : rig.skeleton.joints[parent].name;
}

bool mentions(const Message& message, const char* text) {
    return message.text().find(text) != std::string::npos;
}

/// The rig with other parents for some roles, and without the roles in `gone`.
Rig rebuilt(const Rig& rig, const std::map<std::string, std::string>& parents, const std::set<std::string>& gone = {}) {
    Layout layout = matchedLayout(rig, {});
    for (const auto& [role, parent] : parents)
        layout.skeleton.joints[rig.skeleton.findRole(role)].parent = rig.skeleton.findRole(parent);
    std::vector<bool> removed;
    for (const Joint& joint : rig.skeleton.joints) removed.push_back(gone.contains(joint.role));
    layout = sorted(layout, removed);
    return withSkeleton(rig, layout.skeleton, layout.follows);
}

Rig withChain(Rig rig, const std::string& parent, const std::vector<std::string>& roles, const Vec3& step) {
    int above = rig.skeleton.findRole(parent);
    for (const std::string& role : roles) {
        const JointKind kind = role.ends_with("_end") ? JointKind::End : JointKind::Deform;
        rig.skeleton.joints.push_back(
            {role, above, rig.skeleton.joints[above].position + step, frameAlong(step, Vec3::UnitY()), kind, role});
        above = rig.skeleton.size() - 1;
    }
    return rig;
}

} // namespace

class PresetTest : public QObject {
    Q_OBJECT

    const Rig plain = movingHumanoid();
    /// Feet that hang from the root, and thighs and clavicles where 3ds Max has them.
    const Rig artists = withForeignAxes(rebuilt(plain, {{"foot_l", "root"},
                                                        {"foot_r", "root"},
                                                        {"thigh_l", "spine_01"},
                                                        {"thigh_r", "spine_01"},
                                                        {"clavicle_l", "neck_01"}}));

    static void everyPreset() {
        QTest::addColumn<QString>("preset");
        for (const std::string& name : presetNames()) QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }

private Q_SLOTS:
    void sevenPresetsAreInstalled() {
        QCOMPARE(presetNames(),
                 (std::vector<std::string>{"game", "blender", "godot", "mixamo", "unity", "unreal", "vrm"}));
    }

    void withoutAPresetNothingChanges() {
        const auto result = prepareExport(networks, artists, "a.fbx");
        VERIFY_OK(result);
        QCOMPARE(result->weights, artists.weights);
        QCOMPARE(flattened(*result->scene).positions, flattened(*artists.scene).positions);
        for (int joint = 0; joint < artists.skeleton.size(); ++joint) {
            QCOMPARE(result->skeleton.joints[joint].name, artists.skeleton.joints[joint].name);
            QVERIFY(result->skeleton.joints[joint].frame().isApprox(artists.skeleton.joints[joint].frame()));
        }
    }

    void clipsMoveTheSkinAsBefore_data() { everyPreset(); }
    void clipsMoveTheSkinAsBefore() {
        QFETCH(QString, preset);
        for (const Rig& rig : {plain, artists}) {
            const auto result = prepareExport(networks, rig, "a.glb",
                                              {.preset = preset.toStdString(), .keepPose = true, .maxInfluences = 6});
            VERIFY_OK(result);
            QCOMPARE(firstFlaw(*result), std::string());
            const bool addsWeightedBones = preset == "unreal" || preset == "blender";
            for (const float seconds : {0.0f, 0.237f, 0.81f})
                VERIFY_BELOW(farthest(verticesAt(rig, seconds), verticesAt(*result, seconds)),
                             addsWeightedBones ? 0.04 : 5e-4);
        }
    }

    void clipsSurviveANewRestPose_data() { everyPreset(); }
    void clipsSurviveANewRestPose() {
        QFETCH(QString, preset);
        const auto result = prepareExport(networks, artists, "a.glb", {.preset = preset.toStdString()});
        VERIFY_OK(result);
        const auto framesOf = [](const Rig& rig) {
            return posedFrames(rig.skeleton, poseAt(*rig.clips[0], rig.skeleton.size(), 0.4f));
        };
        const auto before = framesOf(artists), after = framesOf(*result);
        for (const char* role : {"head", "hand_l", "index_03_r", "ball_l", "calf_r"})
            VERIFY_BELOW((result->placement * before[artists.skeleton.findRole(role)].translation() -
                          after[result->skeleton.findRole(role)].translation())
                             .norm(),
                         preset == "blender" ? 0.01 : 5e-4); // It moves the joints of straight limbs.
    }

    void applyingAPresetTwiceChangesNothing_data() { everyPreset(); }
    void applyingAPresetTwiceChangesNothing() {
        QFETCH(QString, preset);
        const auto once = prepareExport(networks, artists, "a.glb", {.preset = preset.toStdString()});
        VERIFY_OK(once);
        const auto twice = prepareExport(networks, withRoles(networks, *once, {.keepRoles = false}), "a.glb",
                                         {.preset = preset.toStdString()});
        VERIFY_OK(twice);
        QCOMPARE(twice->skeleton.size(), once->skeleton.size());
        for (const Joint& joint : once->skeleton.joints) {
            const Joint& again = jointNamed(*twice, joint.name.c_str());
            VERIFY_BELOW((again.position - joint.position).norm(), 1e-3);
            // Once a toe has lost its end joint, it is taken to be square to the shin, which leans.
            VERIFY_BELOW(again.orientation.angularDistance(joint.orientation),
                         joint.role.starts_with("ball") ? 0.05 : 0.02);
        }
    }

    void normalsAndMorphTargetsTurnWithTheBindPose() {
        const Rig raised = withBindPose(plain, humanoidRestPose(plain.skeleton, 0));
        const Mesh& mesh = raised.scene->meshes[0];
        const auto expected = vertexNormals(flattened(*raised.scene));
        int onHand = 0;
        for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex) {
            VERIFY_BELOW(
                (offsetOf(mesh.morphTargets[0].offsets, static_cast<int>(vertex)) - 0.01f * mesh.normals[vertex])
                    .norm(),
                1e-6);
            if (mesh.positions[vertex].x() < 0.6f) continue;
            VERIFY_BELOW((mesh.normals[vertex] - expected[vertex]).norm(), 0.02);
            ++onHand;
        }
        QVERIFY(onHand > 100);
    }

    void anyPlacementIsKeptExceptByVrm() {
        const Rig lying = transformed(artists, Eigen::Translation3f(3, 1, 2) * turn(Vec3::UnitX(), pi / 2));
        QVERIFY(mentions(checkExport(networks, lying, "a.fbx", {.preset = "unity"}).warnings.at(0), "+Y up"));
        const auto kept = prepareExport(networks, lying, "a.fbx", {.preset = "unity"}),
                   stood = prepareExport(networks, lying, "a.vrm");
        VERIFY_OK(kept);
        VERIFY_OK(stood);
        QVERIFY(jointNamed(*kept, "LeftHand").position.isApprox(Vec3(3.71f, 0.991f, 3.43f), 1e-3f));
        VERIFY_BELOW((jointNamed(*stood, "leftHand").position - Vec3(0.71f, 1.43f, 0)).norm(), 0.03);
        VERIFY_BELOW(std::abs(boundsOf(*stood->scene).min().y()), 1e-5);
    }

    void missingBonesAreNamed() {
        const Rig footless = withRole(plain, plain.skeleton.findRole("foot_l"), "");
        const ExportCheck vrm = checkExport(networks, footless, "a.vrm"),
                          unity = checkExport(networks, footless, "a.fbx", {.preset = "unity"});
        QVERIFY(vrm.error && vrm.error->problem == Problem::Unsuitable && mentions(vrm.error->message, "leftFoot."));
        QVERIFY(!unity.error && mentions(unity.warnings.at(0), "LeftFoot."));
        QVERIFY(checkExport(networks, plain, "a.vrm").warnings.empty());
        QVERIFY(checkExport(networks, {.scene = plain.scene}, "a.vrm").error);
    }

    void aShortSpineGetsTheMannequinsBones() {
        const auto result =
            prepareExport(networks, rebuilt(plain, {}, {"spine_02", "spine_03", "neck_01", "clavicle_l"}), "a.fbx",
                          {.preset = "unreal"});
        VERIFY_OK(result);
        QCOMPARE(result->skeleton.size(), 89);
        QCOMPARE(parentName(*result, "clavicle_l"), "spine_05");
        QVERIFY(jointNamed(*result, "spine_05").position.y() > jointNamed(*result, "spine_04").position.y());
    }

    void fingersOnAForearmGetAWrist() {
        const auto result = prepareExport(networks, rebuilt(plain, {}, {"hand_l"}), "a.vrm");
        VERIFY_OK(result);
        QCOMPARE(parentName(*result, "leftIndexProximal"), "leftHand");
        VERIFY_BELOW((jointNamed(*result, "leftHand").position - Vec3(0.71f, 1.43f, 0)).norm(), 0.05);
    }

    void aSteepFootBoneLeavesTheSoleFlat() {
        Rig rig = plain;
        rig.skeleton.joints[rig.skeleton.findRole("ball_l")].position.z() = 0.02f;
        const auto result = prepareExport(networks, rig, "a.fbx", {.preset = "unity"});
        VERIFY_OK(result);
        const Vec3 bone = jointNamed(*result, "LeftToes").position - jointNamed(*result, "LeftFoot").position;
        VERIFY_BELOW((bone - Vec3(0, -0.055f, 0.02f)).norm(), 1e-4);
    }

    void addedClipsArriveOnThePresetsBones() {
        const auto walk = readMotion(networks, "walk");
        VERIFY_OK(walk);
        const auto previewed = withClipsOf(networks, plain, *walk);
        const auto result = prepareExport(networks, plain, "a.fbx", {.preset = "unreal", .motions = {*walk, *walk}});
        VERIFY_OK(previewed);
        VERIFY_OK(result);
        QCOMPARE(result->clips.at(2)->name, "walk_2");
        const auto placeOf = [](const Rig& rig, const char* name) {
            const Pose pose = poseAt(*rig.clips[1], rig.skeleton.size(), 0.31f);
            return Vec3(posedFrames(rig.skeleton, pose).at(rig.skeleton.find(name)).translation());
        };
        VERIFY_BELOW((placeOf(*result, "hand_r") - placeOf(*previewed, "hand_r")).norm(), 1e-4);
        VERIFY_BELOW((placeOf(*result, "ik_foot_l") - placeOf(*previewed, "foot_l")).norm(), 1e-3);
    }

    void ikBonesFollowIntoANewRestPose() {
        const auto unposed = prepareExport(networks, plain, "a.fbx", {.preset = "unreal", .keepPose = true});
        VERIFY_OK(unposed);
        const auto result = prepareExport(networks, *unposed, "a.fbx", {.preset = "unreal"});
        VERIFY_OK(result);
        QVERIFY(jointNamed(*result, "ik_hand_l").frame().isApprox(jointNamed(*result, "hand_l").frame()));
    }

    void theMannequinsAddedBonesHaveWeightAndMove() {
        const auto result = prepareExport(networks, plain, "a.fbx", {.preset = "unreal"});
        VERIFY_OK(result);
        const Skeleton& skeleton = result->skeleton;
        std::vector<float> most(skeleton.joints.size());
        for (const Influence& influence : result->weights->influences)
            most[influence.joint] = std::max(most[influence.joint], influence.weight);
        const Pose pose = poseAt(*result->clips[0], skeleton.size(), 0.4f);
        int added = 0, moving = 0;
        for (int joint = 0; joint < skeleton.size(); ++joint) {
            const QString name = QString::fromStdString(skeleton.joints[joint].name);
            if (!name.contains(QRegularExpression("twist|metacarpal|spine_0[13]|neck_02"))) continue;
            QVERIFY2(most[joint] > 0.1f, qPrintable(name));
            ++added;
            moving += !pose[joint].rotation.vec().isZero(1e-4f);
        }
        QCOMPARE(added, 27);
        QVERIFY(moving > 20); // The clip leaves every seventh joint still.
    }

    void aTurnedForearmKeepsItsGirth_data() {
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"game", "unreal", "blender"}) QTest::newRow(preset) << preset;
    }
    /// A tube with a ring every few millimetres, whose weight passes to the hand around the wrist, beside a shield.
    void aTurnedForearmKeepsItsGirth() {
        QFETCH(QString, preset);
        const Skeleton& skeleton = standardHumanoid();
        const int forearm = skeleton.findRole("lowerarm_l"), hand = skeleton.findRole("hand_l");
        const Vec3 &elbow = skeleton.joints[forearm].position, &wrist = skeleton.joints[hand].position;
        TriangleMesh mesh = capsuleMesh(elbow, wrist + Vec3(0.03f, 0, 0), 0.04f, 0.04f, 8, 70);
        const int onArm = countOf(mesh.positions);
        append(mesh, boxMesh({elbow + Vec3(0, 0.1f, -0.2f), wrist + Vec3(0, 0.12f, 0.2f)}));
        Weights weights(countOf(mesh.positions), 4);
        for (int vertex = 0; vertex < weights.vertexCount(); ++vertex) {
            const float share = vertex < onArm ? smoothStep(-0.03f, 0.03f, mesh.positions[vertex].x() - wrist.x()) : 0;
            std::array<Influence, 2> row{{{forearm, 1 - share}, {hand, share}}};
            weights.set(vertex, row);
        }
        const Quat turned = turn(skeleton.joints[hand].orientation.conjugate() * Vec3::UnitX(), radians(120));
        const Rig rig{
            .scene = std::make_shared<Scene>(sceneOf(mesh, "arm")),
            .skeleton = skeleton,
            .weights = std::make_shared<Weights>(weights),
            .clips = {std::make_shared<Clip>(Clip{.name = "turn", .tracks = {{hand, {0, 1}, {{}, {turned}}}}})},
            .kind = BodyKind::Humanoid};
        const auto result = prepareExport(networks, rig, "a.glb", {.preset = preset.toStdString(), .keepPose = true});
        VERIFY_OK(result);
        const auto posed = verticesAt(*result, 1);
        float least = 1;
        for (int vertex = 0; vertex < onArm; ++vertex)
            for (int across = 0; across < vertex; ++across)
                if (const Vec3 width = mesh.positions[vertex] - mesh.positions[across];
                    std::abs(width.x()) < 1e-4f && width.norm() > 0.079f)
                    least = std::min(least, (posed[vertex] - posed[across]).squaredNorm() / width.squaredNorm());
        QVERIFY(least < 0.99f);
        qInfo("The least cross-section is %.1f%%", 100 * least);
        QCOMPARE(least > 0.9f, preset != "game");
        VERIFY_BELOW((posed.back() - mesh.positions.back()).norm(), 1e-4);
    }

    void crookedKneesBecomeHinges() {
        Rig rig = plain;
        const int knee = rig.skeleton.findRole("calf_l");
        rig.skeleton.joints[knee].position += Vec3(-0.012f, 0, -0.005f);
        const auto result = prepareExport(networks, rig, "a.glb", {.preset = "blender"});
        VERIFY_OK(result);
        QCOMPARE(flattened(*result->scene).positions, flattened(*rig.scene).positions);
        for (const auto& names : {std::array{"thigh.L", "calf.L", "foot.L"}, {"upperarm.R", "lowerarm.R", "hand.R"}}) {
            const Joint& middle = jointNamed(*result, names[1]);
            const Vec3 bend = (middle.position - jointNamed(*result, names[0]).position)
                                  .normalized()
                                  .cross((jointNamed(*result, names[2]).position - middle.position).normalized());
            VERIFY_BELOW((bend - radians(4) * (middle.orientation * Vec3::UnitX())).norm(), 2e-3);
        }
        QVERIFY((jointNamed(*result, "calf.L").orientation * Vec3::UnitX()).x() > 0.999f);

        const Vec3 located = rig.skeleton.joints[knee].position;
        VERIFY_BELOW(std::abs((withPreBend(rig.skeleton, 3, 0.003f).joints[knee].position - located).norm() - 0.003f),
                     1e-5);
        rig.skeleton.joints[knee].pinned = true;
        QCOMPARE(withPreBend(rig.skeleton, 3).joints[knee].position, located);
    }

    void blenderIsToldThePosesOfCorrectives() {
        Rig rig = artists;
        const Quat bent = turn(jointNamed(rig, "old calf_l").orientation.conjugate() * Vec3::UnitX(), pi / 3);
        rig.correctives = {{"swell", {{"old calf_l", bent}}}};
        const auto result = prepareExport(networks, rig, "a.glb", {.preset = "blender"});
        VERIFY_OK(result);
        const auto properties = QJsonDocument::fromJson(result->scene->meshes[0].extras.properties.c_str());
        const auto poses = QJsonDocument::fromJson(properties["marrow_correctives"].toString().toUtf8());
        VERIFY_BELOW(std::abs(poses["swell"]["calf.L"][0].toDouble() - 0.5), 1e-4);
    }

    void ikBonesThatTheRigHasFollowANewClip() {
        const auto unreal = prepareExport(networks, plain, "a.fbx", {.preset = "unreal"});
        VERIFY_OK(unreal);
        const auto result = withClipsOf(networks, *unreal, *readMotion(networks, "run"));
        VERIFY_OK(result);
        const Skeleton& skeleton = result->skeleton;
        const auto frames = posedFrames(skeleton, poseAt(*result->clips.back(), skeleton.size(), 0.3f));
        for (const std::string name : {"foot_l", "hand_l", "hand_r"})
            QVERIFY2(frames[skeleton.find("ik_" + name)].isApprox(frames[skeleton.find(name)], 1e-3f), name.c_str());
    }

    void anotherEnginesExtraBonesAreLeftOutByName() {
        const auto unreal = prepareExport(networks, plain, "a.fbx", {.preset = "unreal"});
        VERIFY_OK(unreal);
        QVERIFY(mentions(checkExport(networks, *unreal, "a.fbx", {.preset = "mixamo"}).warnings.at(0), "ik_foot_l"));
        const auto result = prepareExport(networks, *unreal, "a.fbx", {.preset = "mixamo"});
        VERIFY_OK(result);
        QCOMPARE(std::ranges::count(result->skeleton.joints, -1, &Joint::parent), 1);
        QCOMPARE(parentName(*result, "mixamorig:Spine"), "mixamorig:Hips");
    }

    void renamingLeavesTheBonesAlone() {
        Rig rig = artists;
        rig.lockedJoints = {"old foot_l"};
        const auto result = prepareExport(networks, rig, "a.fbx", {.preset = "unity", .namesOnly = true});
        VERIFY_OK(result);
        QCOMPARE(result->skeleton.size(), rig.skeleton.size());
        QCOMPARE(parentName(*result, "LeftFoot"), "root");
        QVERIFY(jointNamed(*result, "LeftFoot").frame().isApprox(jointNamed(rig, "old foot_l").frame()));
        QCOMPARE(result->lockedJoints.at(0), "LeftFoot");
        VERIFY_BELOW(farthest(verticesAt(rig, 0.3f), verticesAt(*result, 0.3f)), 1e-5);
    }

    void aCreatureGetsTheRootAndTheAxes() {
        Rig snake{.skeleton = {{{"a", -1, {0, 0.1f, 0}, Quat::Identity(), JointKind::Deform, "pelvis"}}},
                  .kind = BodyKind::Creature};
        snake = withChain(snake, "pelvis", {"spine_01", "spine_02", "head"}, {0, 0, 0.2f});
        snake = withChain(snake, "spine_01", {"leg_01_r", "leg_02_r"}, {-0.1f, 0, 0});
        const auto result = prepareExport(networks, snake, "a.fbx", {.preset = "unreal"});
        VERIFY_OK(result);
        QCOMPARE(result->skeleton.size(), snake.skeleton.size() + 1);
        QCOMPARE(parentName(*result, "pelvis"), "root");
        QVERIFY((jointNamed(*result, "spine_01").orientation * Vec3::UnitX()).isApprox(Vec3(0, 0, 1), 1e-4f));
        QVERIFY((jointNamed(*result, "leg_01_r").orientation * Vec3::UnitX()).isApprox(Vec3(1, 0, 0), 1e-4f));
        QVERIFY(checkExport(networks, snake, "a.vrm").error);
    }

    void hangingChainsBecomeSprings() {
        const Rig rig = withChain(plain, "pelvis", {"tail_01", "tail_02", "tail_end"}, {0, -0.15f, -0.1f});
        const auto [springs, colliders] = springsOf(rig);
        QCOMPARE(springs.size(), 1U);
        QCOMPARE(springs[0].joints.size(), 3U);
        const auto thigh = std::ranges::find(colliders, rig.skeleton.findRole("thigh_l"), &SpringCollider::joint);
        QVERIFY(thigh != colliders.end() && thigh->radius > 0.03f && thigh->radius < 0.1f);
    }

    void aStudiosFileOfVersion1Loads() {
        Rig rig = artists;
        rig.skeleton.joints.push_back({"SK Hips", rig.skeleton.findRole("head"), {0, 1.7f, 0}});
        const auto result = prepareExport(networks, rig, "a.fbx", {.preset = studioFile});
        VERIFY_OK(result);
        QCOMPARE(result->weights->slots, 2);
        QCOMPARE(parentName(*result, "SK_Hips_2"), "head");
        QCOMPARE(parentName(*result, "SK_R_Holster"), "SK_R_Thigh");
        QVERIFY(jointNamed(*result, "SK_R_Holster").position.isApprox(Vec3(-0.1f, 0.815f, 0), 1e-4f));
        QVERIFY((jointNamed(*result, "SK_R_Thigh").orientation * Vec3::UnitZ()).isApprox(Vec3(0, -1, 0), 1e-3f));
    }

    void aFaultyFileNamesTheField_data() {
        QTest::addColumn<QString>("sound");
        QTest::addColumn<QString>("faulty");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* sound, const char* faulty, const char* expected) {
            QTest::newRow(expected) << sound << faulty << expected;
        };
        row("\"version\": 1", "\"version\": 2", "newer");
        row("\"name\": \"studio\",", "\"name\": \"studio\"", "line 5");
        row("\"maxInfluences\": 2", "\"maxInfluences\": 0", "maxInfluences");
        row("\"required\"", "\"requierd\"", "bones[1].requierd");
        row("\"parent\": \"SK_Hips\"", "\"parent\": \"SK_*_Shin\"", "bones[2].parent");
        row("\"bend\": \"+x\"", "\"bend\": \"-z\"", "\"axes\"");
        row("\"calf_*\"", "\"thigh_*\"", "bones[3].role");
    }
    void aFaultyFileNamesTheField() {
        QFETCH(QString, sound);
        QFETCH(QString, faulty);
        QFETCH(QString, expected);
        const auto result =
            parsePreset(QString::fromStdString(*readFile(studioFile)).replace(sound, faulty).toStdString(), "x");
        QVERIFY(!result);
        QVERIFY2(mentions(result.error().message, qPrintable(expected)), result.error().message.text().c_str());
    }

    void anUnknownNameListsThePresets() {
        const auto result = loadPreset("unrael");
        QVERIFY(!result && result.error().problem == Problem::Usage && mentions(result.error().message, "unreal"));
    }
};

QTEST_APPLESS_MAIN(PresetTest)
#include "preset_test.moc"
