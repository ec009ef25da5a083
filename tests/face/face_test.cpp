#include "core/animation/face_clips.h"
#include "core/base/must.h"
#include "core/base/parallel.h"
#include "core/geometry/primitives.h"
#include "core/geometry/weld.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "core/model/deform.h"
#include "core/model/face_shapes.h"
#include "core/model/morph.h"
#include "core/pipeline/faces.h"
#include "core/pipeline/motions.h"
#include "core/rigging/face/face_template.h"
#include "tests/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"
#include "training/face/cartoons.h"
#include "training/face/checks.h"
#include "training/face/scans.h"

using namespace marrow;
using namespace marrow::face;

namespace {

const Vec3 skullCentre(0, 1, 0);
constexpr float skullRadius = 10.3f;

/// The template's landmarks, on the front of a ball.
FaceRecord landmarksOnBall() {
    FaceRecord record;
    for (Vec3 place : must(readTemplate()).landmarks) {
        place.z() = std::sqrt(skullRadius * skullRadius - (place - skullCentre).head<2>().squaredNorm());
        record.landmarks.push_back(place);
    }
    return record;
}

TriangleMesh ballAt(const Vec3& centre, float radius, int cuts) {
    TriangleMesh ball = weld(boxMesh({-Vec3::Ones(), Vec3::Ones()}, cuts)).mesh;
    for (Vec3& position : ball.positions) position = centre + radius * position.normalized();
    return ball;
}

/// In centimetres, with nothing on it.
Rig blankHead(int cuts) {
    return headRig(sceneOf(ballAt(skullCentre, skullRadius, cuts), "Head"), {0, -6, -1});
}

/// With eyeballs behind openings in the skin, or else standing on it.
Rig headWithEyes(bool lidded) {
    Landmarks marks;
    std::ranges::copy(landmarksOnBall().landmarks, marks.begin());
    TriangleMesh skin = ballAt(skullCentre, skullRadius, lidded ? 90 : 20), eyes;
    for (const int side : {0, 1}) {
        const Vec3 middle = eyeCentre(marks, side);
        std::erase_if(skin.triangles, [&](const Triangle& corners) {
            const Vec3 at = (skin.positions[corners[0]] + skin.positions[corners[1]] + skin.positions[corners[2]]) / 3;
            return lidded && at.z() > 0 && EyeOutline(marks, side).contains(at.x(), at.y());
        });
        append(eyes,
               lidded ? ballAt(middle - 1.6f * (middle - skullCentre).normalized(), 1.55f, 8) : ballAt(middle, 1, 6));
    }
    Scene scene = sceneOf(withoutLooseVertices(skin), "Head");
    scene.meshes.push_back(sceneOf(eyes, "Eyes").meshes[0]);
    return headRig(std::move(scene), {0, -6, -1});
}

const MorphTarget* targetOf(const Mesh& mesh, const std::string& name) {
    const auto found = std::ranges::find(mesh.morphTargets, name, &MorphTarget::name);
    return found == mesh.morphTargets.end() ? nullptr : &*found;
}

Vec3 offsetNear(const Rig& rig, const std::string& shape, const Vec3& place) {
    const Mesh& mesh = rig.scene->meshes[0];
    const auto nearest =
        std::ranges::min_element(mesh.positions, {}, [&](const Vec3& at) { return (at - place).norm(); });
    return offsetOf(targetOf(mesh, shape)->offsets, static_cast<int>(nearest - mesh.positions.begin()));
}

std::vector<Triangle> sortedFaces(const Mesh& mesh) {
    std::vector<Triangle> faces = triangulated(mesh);
    std::ranges::sort(faces);
    return faces;
}

void verifyUsable(const Rig& rig, const FaceRecord& truth) {
    QCOMPARE(firstFlaw(rig), std::string{});
    const FaceCheck check = checkFace(rig, truth);
    VERIFY_BELOW(0.98, check.eyeHidden.value_or(0));
    VERIFY_BELOW(0.1, check.mouthShown.value_or(0));
    VERIFY_BELOW(check.seenThrough, 0.002);
    QVERIFY2(check.teethThrough == 0, check.worstForTeeth.c_str());
}

} // namespace

class FaceTest : public QObject {
    Q_OBJECT

    const FaceRecord marks_ = landmarksOnBall();
    const Rig faced_ = must(withFace(blankHead(12), marks_));

private Q_SLOTS:
    void aSealedHeadBlinksAndOpensItsMouth_data() {
        QTest::addColumn<int>("cuts");
        for (const int cuts : {5, 16, 60}) QTest::addRow("%d", cuts) << cuts;
    }

    void aSealedHeadBlinksAndOpensItsMouth() {
        const QFETCH(int, cuts);
        const auto rig = withFace(blankHead(cuts), marks_);
        VERIFY_OK(rig);
        QCOMPARE(faceShapesIn(*rig->scene).size(), 67U);
        verifyUsable(*rig, marks_);
    }

    void theChecksNoticeABadFace() {
        const Rig stretched = must(withFace(blankHead(12), marks_, {.keepMesh = true}));
        VERIFY_BELOW(*checkFace(stretched, marks_).eyeHidden, 0.98);
        VERIFY_BELOW(*checkFace(stretched, marks_).mouthShown, 0.01);
        Scene scene = *faced_.scene;
        transform(scene.meshes.back(), Affine(Eigen::Translation3f(0, 0, 1.5f)));
        Rig bucktoothed = faced_;
        bucktoothed.scene = std::make_shared<Scene>(scene);
        QVERIFY(checkFace(bucktoothed, marks_).teethThrough > 0);
    }

    void modelledEyesShutWithoutNewLidsAndTurnOnJoints_data() {
        QTest::addColumn<bool>("lidded");
        QTest::newRow("behind lids") << true;
        QTest::newRow("on the skin") << false;
    }

    void modelledEyesShutWithoutNewLidsAndTurnOnJoints() {
        const QFETCH(bool, lidded);
        const Rig head = headWithEyes(lidded), rig = must(withFace(head, marks_, {.keepMesh = true}));
        QCOMPARE(vertexCount(*rig.scene), vertexCount(*head.scene));
        VERIFY_BELOW(0.98, *checkFace(rig, marks_).eyeHidden);
        QCOMPARE(targetOf(rig.scene->meshes[1], "eyeBlinkLeft") == nullptr, lidded);
        const int eye = rig.skeleton.findRole("eye_l");
        QVERIFY(eye >= 0);
        const Box ball =
            boundsOf(std::span(head.scene->meshes[1].positions).first(head.scene->meshes[1].positions.size() / 2));
        VERIFY_BELOW((rig.skeleton.joints[eye].position - ball.center()).norm(), 0.02);
        QCOMPARE(rig.weights->of(countOf(head.scene->meshes[0].positions), eye), 1.0f);
    }

    void shapesMoveWhatTheyName() {
        const std::vector<Vec3>& at = marks_.landmarks;
        VERIFY_BELOW(offsetNear(faced_, "jawOpen", at[Chin]).y(), -1.5);
        VERIFY_BELOW(offsetNear(faced_, "jawOpen", at[Brow]).norm(), 0.05);
        VERIFY_BELOW(0.4, offsetNear(faced_, "mouthSmileLeft", at[MouthCorner]).y());
        VERIFY_BELOW(offsetNear(faced_, "mouthSmileLeft", at[sided(MouthCorner, 1)]).norm(), 0.3);
        VERIFY_BELOW(offsetNear(faced_, "mouthPucker", at[MouthCorner]).x(), -0.3);
        VERIFY_BELOW(0.2, offsetNear(faced_, "browInnerUp", at[Brow]).y());
    }

    void theJawsJointOpensTheMouthAsItsShapeDoes() {
        Pose pose(faced_.skeleton.joints.size());
        pose[faced_.skeleton.findRole("jaw")].rotation = turn(Vec3::UnitX(), radians(18));
        const std::vector<Vec3> rest = flattened(*faced_.scene).positions;
        const std::vector<Vec3> turned = deformed(rest, *faced_.weights, skinningTransforms(faced_.skeleton, pose));
        const std::vector<Vec3> shaped = flattened(*wearing(faced_, {{"jawOpen", 1}}).scene).positions;
        Vec3 sums = Vec3::Zero();
        for (size_t vertex = 0; vertex < rest.size(); ++vertex) {
            const Vec3 byJoint = turned[vertex] - rest[vertex], byShape = shaped[vertex] - rest[vertex];
            sums += Vec3(byJoint.dot(byShape), byJoint.squaredNorm(), byShape.squaredNorm());
        }
        VERIFY_BELOW(0.9, sums[0] / std::sqrt(sums[1] * sums[2]));
    }

    void aFaceComesOffWithoutATraceAndCanBeFittedAgain() {
        const Rig head = blankHead(12), bare = withoutFace(faced_);
        QCOMPARE(bare.scene->meshes.size(), 1U);
        QVERIFY(bare.scene->meshes[0].positions == head.scene->meshes[0].positions);
        QVERIFY(sortedFaces(bare.scene->meshes[0]) == sortedFaces(head.scene->meshes[0]));
        QVERIFY(bare.scene->meshes[0].morphTargets.empty() && bare.scene->materials.empty() && !bare.face);
        QCOMPARE(bare.skeleton.size(), head.skeleton.size());
        QVERIFY(*bare.weights == *head.weights);

        Rig talking = faced_;
        talking.clips = {std::make_shared<Clip>(*faceClip("talk", *faced_.scene))};
        const Rig again = must(withFace(talking, marks_));
        QCOMPARE(vertexCount(*again.scene), vertexCount(*faced_.scene));
        QCOMPARE(again.clips[0]->morphTracks.size(), talking.clips[0]->morphTracks.size());
    }

    void theArtistsShapesWinUnderAnyKnownName() {
        Rig head = blankHead(12);
        Scene scene = *head.scene;
        for (const char* name : {"AK_25_JawOpen", "Eye_Blink_L", "Fcl_MTH_O", "vrc.v_ou", "Flex"})
            scene.meshes[0].morphTargets.push_back({name, {{0}, {Vec3::UnitX()}}});
        head.scene = std::make_shared<Scene>(scene);
        const Rig rig = must(withFace(head, marks_));
        for (const char* shape : {"jawOpen", "eyeBlinkLeft", "viseme_O", "viseme_U"})
            QVERIFY2(targetOf(rig.scene->meshes[0], shape) == nullptr, shape);
        QVERIFY(targetOf(rig.scene->meshes[0], "mouthPucker") != nullptr);
        QCOMPARE(vertexCount(*rig.scene), vertexCount(scene)); // Whoever made it blink and speak has seen to the rest.
        QCOMPARE(withoutFace(rig).scene->meshes[0].morphTargets.size(), 5U);
    }

    void faceTracksAreRetargetedByName() {
        Scene scene = sceneOf(ballAt({0, 0, 0}, 1, 1), "Other");
        scene.meshes[0].morphTargets = {{"Flex", {{0}, {Vec3::UnitX()}}}, {"A25_Jaw_Open", {{0}, {Vec3::UnitX()}}}};
        const Clip yawn{.name = "yawn", .morphTracks = {{0, 0, {0, 1}, {0, 1}}, {0, 1, {0, 1}, {0, 0.8f}}}};
        const auto rig = withClipsOf(
            networks, faced_, {.scene = std::make_shared<Scene>(scene), .clips = {std::make_shared<Clip>(yawn)}});
        VERIFY_OK(rig);
        QVERIFY(morphWeightsAt(*rig->clips.at(0), *rig->scene, 1) == (MorphWeights{{"jawOpen", 0.8f}}));
    }

    void filesKeepTheFace() {
        const Folder folder;
        for (const char* name : {"face.marrow", "face.glb", "face.fbx"}) {
            VERIFY_OK(writeRig(faced_, folder / name));
            const auto read = readRig(folder / name);
            VERIFY_OK(read);
            QCOMPARE(faceShapesIn(*read->scene).size(), 67U);
            const Vec3& chin = marks_.landmarks[Chin];
            VERIFY_BELOW((offsetNear(*read, "jawOpen", chin) - offsetNear(faced_, "jawOpen", chin)).norm(), 1e-3);
        }
        QVERIFY(*must(readRig(folder / "face.marrow")).face == *faced_.face);
    }

    void aFaceIsTheSameInAnyPlacementAndOnAnyThreads() {
        const Quat tipped = turn(Vec3::UnitX(), pi / 2);
        const Affine by = Eigen::Translation3f(1, 2, 3) * tipped * Eigen::Scaling(0.01f);
        setThreadCount(1);
        const Rig alone = must(withFace(blankHead(12), marks_));
        setThreadCount(0);
        QVERIFY(targetOf(alone.scene->meshes[0], "viseme_O")->offsets ==
                targetOf(faced_.scene->meshes[0], "viseme_O")->offsets);
        const Rig placed =
            must(withFace(transformed(blankHead(12), by), transformed(marks_, by), {tipped.conjugate()}));
        const Vec3& chin = marks_.landmarks[Chin];
        VERIFY_BELOW(
            (offsetNear(transformed(placed, by.inverse()), "jawOpen", chin) - offsetNear(faced_, "jawOpen", chin))
                .norm(),
            0.05);
    }

    void landmarksThatAreNoFaceAreRefused() {
        FaceRecord swapped = marks_, collapsed = marks_;
        std::swap(swapped.landmarks[Chin], swapped.landmarks[NoseBridge]);
        collapsed.landmarks.assign(landmarkCount, Vec3::Ones());
        for (const FaceRecord& record : {swapped, collapsed, FaceRecord{}}) {
            const auto rig = withFace(blankHead(5), record);
            QVERIFY(!rig && rig.error().problem == Problem::Unsuitable);
        }
    }

    void anyDraggedLandmarksGiveASoundRig() {
        Random random(3);
        for (int trial = 0; trial < 8; ++trial) {
            FaceRecord dragged = marks_;
            for (Vec3& landmark : dragged.landmarks) landmark += random.normal3(0.1f * static_cast<float>(trial));
            const auto rig = withFace(blankHead(6), dragged);
            if (!rig) continue;
            QCOMPARE(firstFlaw(*rig), std::string{});
            for (const Mesh& mesh : rig->scene->meshes)
                for (const MorphTarget& target : mesh.morphTargets)
                    QVERIFY(
                        std::ranges::all_of(target.offsets.positions, [](const Vec3& by) { return by.norm() < 15; }));
        }
    }

    void aBlankHeadHasNoFaceAndIsLeftAlone() {
        const Rig head = blankHead(12);
        Warnings warnings;
        const auto rig = rigFace(networks, head, false, warnings.progress);
        VERIFY_OK(rig);
        QVERIFY(warnings.mention("No face found") && rig->scene == head.scene && !rig->face);
        VERIFY_OK(withFace(head, {must(findFace(networks, head)).landmarks})); // The guess is there to start from.
    }

    void paintedFacesAreFound() {
        int found = 0;
        for (int seed = 0; seed < 6; ++seed) {
            Random random(seed);
            const auto [rig, truth] = scanOf(cartoonHead(random), 0.25f, random);
            const FaceRecord seen = must(findFace(networks, rig));
            const auto miss = [&, &truth = truth](int at) {
                return (seen.landmarks[at] - truth.landmarks[at]).head<2>().norm();
            };
            found +=
                seen.eyes && seen.mouth && std::max({miss(Eye + 2), miss(sided(Eye + 4, 1)), miss(LipLine)}) < 0.5f;
        }
        QVERIFY2(found >= 5, qPrintable(QString::number(found)));
    }
};

QTEST_APPLESS_MAIN(FaceTest)
#include "face_test.moc"
