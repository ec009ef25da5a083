#include "core/base/must.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/geometry/point_index.h"
#include "core/geometry/primitives.h"
#include "core/model/influences.h"
#include "core/model/scene_shape.h"
#include "core/rigging/skin/bones.h"
#include "core/rigging/skin/lookup.h"
#include "tests/skin/bodies.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"

using namespace marrow;

namespace {

Vec3 placeOf(const Figure& figure, std::string_view joint) {
    return figure.skeleton.joints.at(figure.skeleton.find(joint)).position;
}

/// How far the weights of the vertices from `first` to `end` are from all being the same.
float spreadOf(const Weights& weights, int first, int end) {
    float spread = 0;
    for (int vertex = first; vertex < end; ++vertex)
        spread = std::max(spread, weightDistance(weights.of(first), weights.of(vertex)));
    return spread;
}

float meanDistance(const Weights& a, const Weights& b) {
    float total = 0;
    for (int vertex = 0; vertex < a.vertexCount(); ++vertex) total += weightDistance(a.of(vertex), b.of(vertex));
    return total / static_cast<float>(a.vertexCount());
}

TriangleMesh soupOf(const TriangleMesh& mesh) {
    TriangleMesh soup;
    for (const Triangle& corners : mesh.triangles) {
        const int first = countOf(soup.positions);
        for (const int vertex : corners) soup.positions.push_back(mesh.positions[vertex]);
        soup.triangles.push_back({first, first + 1, first + 2});
    }
    return soup;
}

void addSoftMethods() {
    QTest::addColumn<SkinMethod>("method");
    QTest::newRow("learned") << SkinMethod::Learned;
    QTest::newRow("heat") << SkinMethod::Heat;
}

void addAllMethods() {
    addSoftMethods();
    QTest::newRow("rigid") << SkinMethod::Rigid;
}

} // namespace

class BindingTest : public QObject {
    Q_OBJECT

    const Figure body_ = smoothHumanoid();

private Q_SLOTS:
    void namesSayWhatAJointIsFor() {
        const auto of = [](const char* name, const char* role = "") { return callingOf({.name = name, .role = role}); };
        QCOMPARE(of("Bip01 REye"), Calling::Eye);
        QCOMPARE(of("Bip01 LOuterEyebrow"), Calling::Expression);
        QCOMPARE(of("LeftEye"), Calling::Eye);
        QCOMPARE(of("Head_Jaw"), Calling::Jaw);
        QCOMPARE(of("RearLeg"), Calling::Unknown);
        QCOMPARE(of("Bone.012", "ear_01_l"), Calling::Ear);
    }

    void anEyeTurnsItsEyeballAndNotTheFace() {
        Figure figure = body_;
        const Vec3 crown = placeOf(figure, "head") + Vec3(0, 0.1f, 0);
        const Shape shape = must(buildShape(figure.scene));
        const int skin = vertexCount(figure.scene), head = figure.skeleton.find("head");
        for (const auto& [name, x] : {std::pair("Eye.L", 0.035f), std::pair("Eye.R", -0.035f)}) {
            const Vec3 eye = shape.rays.nearest(crown + Vec3(x, 0, 0.09f)).position - Vec3(0, 0, 0.006f);
            wear(figure, capsuleMesh(eye, eye + Vec3(0, 0, 0.001f), 0.013f, 0.013f));
            figure.skeleton.joints.push_back({name, head, eye, figure.skeleton.joints[head].orientation});
        }
        const Rig rig = bound(figure);
        const int eye = rig.skeleton.find("Eye.L");
        QVERIFY(rig.weights->of(skin, eye) > 0.9f);
        const auto positions = positionsOf(rig);
        for (int vertex = 0; vertex < skin; ++vertex)
            if ((positions[vertex] - placeOf(figure, "Eye.L")).norm() > 0.035f)
                VERIFY_BELOW(rig.weights->of(vertex, eye), 0.1);
    }

    void whatABinderRemembersChangesNothing() {
        const Shape shape = must(buildShape(body_.scene));
        const Binder binder(body_.scene, shape);
        const Weights first = must(binder.bind(networks, body_.skeleton));
        Skeleton moved = body_.skeleton;
        moved.joints[moved.findRole("calf_l")].position.y() += 0.06f;
        const Weights second = must(binder.bind(networks, moved));
        QVERIFY(second != first);
        QVERIFY(second == must(bindSkin(networks, body_.scene, shape, moved)));
    }

    void aDamagedMeshIsBoundWhole_data() { addAllMethods(); }
    void aDamagedMeshIsBoundWhole() {
        QFETCH(SkinMethod, method);
        TriangleMesh mesh = flattened(body_.scene);
        Random random(3);
        std::erase_if(mesh.triangles, [&](const Triangle&) { return random.chance(0.05f); });
        for (Triangle& corners : mesh.triangles)
            if (random.chance(0.5f)) std::swap(corners[0], corners[1]);
        for (int extra = 0; extra < 50; ++extra) {
            const Triangle corners = random.pick(mesh.triangles);
            mesh.positions.emplace_back(0.5f * (mesh.positions[corners[0]] + mesh.positions[corners[1]]));
            mesh.triangles.push_back({corners[0], corners[1], countOf(mesh.positions) - 1}); // No area, on a used edge.
        }
        mesh.positions.emplace_back(0, 5, 0);
        Figure figure{sceneOf(mesh, "damaged"), body_.skeleton};
        const int stray = wear(figure, boxMesh({Vec3(4, 0, 0), Vec3(4.05f, 0.05f, 0.05f)}));

        const Rig rig = bound(figure, {4, method});
        QCOMPARE(firstFlaw(rig), std::string{});
        for (const auto& [joint, weight] : rig.weights->influences)
            QVERIFY(weight == 0 || rig.skeleton.joints[joint].kind == JointKind::Deform);
        VERIFY_BELOW(spreadOf(*rig.weights, stray, rig.weights->vertexCount()), 1e-5);
        VERIFY_BELOW(meanDistance(*bound(body_, {4, method}).weights, *rig.weights), 0.12);
    }

    void seamsNeverPart() {
        const TriangleMesh mesh = flattened(body_.scene);
        const Rig rig = bound({sceneOf(soupOf(mesh), "soup"), body_.skeleton});
        std::vector<int> firstCopy(mesh.positions.size(), -1);
        for (int copy = 0; copy < rig.weights->vertexCount(); ++copy) {
            int& first = firstCopy[mesh.triangles[copy / 3][copy % 3]];
            if (first < 0) first = copy;
            QVERIFY(std::ranges::equal(rig.weights->of(first), rig.weights->of(copy)));
        }
    }

    void clothStaysOverTheSkinBeneath_data() { addSoftMethods(); }
    void clothStaysOverTheSkinBeneath() {
        QFETCH(SkinMethod, method);
        const TriangleMesh skin = flattened(body_.scene);
        const auto normals = vertexNormals(skin);
        Figure figure = body_;
        std::vector<int> beneath; // For each vertex of the clothes.
        for (const float gap : {0.005f, 0.012f}) {
            TriangleMesh shirt = skin;
            std::erase_if(shirt.triangles, [&](const Triangle& corners) {
                const Vec3& point = skin.positions[corners[0]];
                return point.y() < 1.1f || point.y() > 1.5f || std::abs(point.x()) > 0.6f - 5 * gap;
            });
            shirt = withoutLooseVertices(shirt);
            const PointIndex index(skin.positions);
            for (Vec3& point : shirt.positions) point += gap * normals[beneath.emplace_back(index.nearest(point))];
            wear(figure, shirt);
        }
        const Rig rig = bound(figure, {4, method});
        Pose pose = turned(rig.skeleton, "upperarm_l", Vec3::UnitZ(), 60);
        pose[rig.skeleton.find("lowerarm_l")] =
            turned(rig.skeleton, "lowerarm_l", Vec3::UnitY(), -90)[rig.skeleton.find("lowerarm_l")];
        const auto rest = positionsOf(rig), moved = posedPositions(rig, pose);
        float drift = 0;
        for (int cloth = 0; cloth < countOf(beneath); ++cloth) {
            const int own = countOf(skin.positions) + cloth;
            drift = std::max(drift,
                             (moved[own] - moved[beneath[cloth]]).norm() - (rest[own] - rest[beneath[cloth]]).norm());
        }
        VERIFY_BELOW(drift, 0.008);
    }

    void eyesBucklesAndHelmetsMoveRigidly_data() { addSoftMethods(); }
    void eyesBucklesAndHelmetsMoveRigidly() {
        QFETCH(SkinMethod, method);
        Figure figure = body_;
        const Vec3 head = placeOf(figure, "head"), waist = placeOf(figure, "spine_01");
        const Vec3 eyeAt = head + Vec3(0.03f, 0.06f, 0.075f), crown = head + Vec3(0, 0.13f, 0);
        TriangleMesh shell = capsuleMesh(crown, crown, 0.13f, 0.13f, 24);
        std::erase_if(shell.triangles,
                      [&](const Triangle& corners) { return shell.positions[corners[0]].y() < head.y() + 0.05f; });
        const int eye = wear(figure, capsuleMesh(eyeAt, eyeAt, 0.013f, 0.013f));
        const int helmet = wear(figure, withoutLooseVertices(shell));
        const int buckle =
            wear(figure, boxMesh({waist + Vec3(-0.03f, -0.025f, 0.115f), waist + Vec3(0.03f, 0.025f, 0.135f)}, 3));
        const Rig rig = bound(figure, {4, method});
        const PointIndex skin(flattened(body_.scene).positions);
        VERIFY_BELOW(weightDistance(rig.weights->of(eye), rig.weights->of(skin.nearest(eyeAt))), 0.1);
        VERIFY_BELOW(weightDistance(rig.weights->of(buckle), rig.weights->of(skin.nearest(waist + Vec3(0, 0, 0.125f)))),
                     0.2);
        QCOMPARE(rig.weights->of(helmet, rig.skeleton.find("head")), 1.0f);
        VERIFY_BELOW(spreadOf(*rig.weights, eye, helmet), 1e-5);
        VERIFY_BELOW(spreadOf(*rig.weights, helmet, buckle), 1e-5);
        VERIFY_BELOW(spreadOf(*rig.weights, buckle, rig.weights->vertexCount()), 1e-5);
    }

    void robotPartsMoveRigidly_data() { addAllMethods(); }
    void robotPartsMoveRigidly() {
        QFETCH(SkinMethod, method);
        Figure robot;
        std::vector<int> firsts;
        for (int part = 0; part < 4; ++part) {
            const float x = 0.3f * static_cast<float>(part), half = 0.06f - 0.008f * static_cast<float>(part);
            robot.skeleton.joints.push_back({"part" + std::to_string(part), part - 1, {x, 0, 0}});
            firsts.push_back(wear(robot, boxMesh({Vec3(x - 0.01f, -half, -half), Vec3(x + 0.31f, half, half)}, 6)));
        }
        const Rig rig = bound(robot, {4, method});
        for (int vertex = 0; vertex < rig.weights->vertexCount(); ++vertex)
            QCOMPARE(rig.weights->of(vertex, vertex / firsts[1]), 1.0f);
    }

    void fingersDoNotLeak_data() { addSoftMethods(); }
    void fingersDoNotLeak() {
        QFETCH(SkinMethod, method);
        const Rig rig = bound(narrowHand(), {4, method});
        const Box middleFinger(Vec3(0.1f, -1, -0.01f), Vec3(1, 1, 0.01f));
        VERIFY_BELOW(mostWeight(rig, "a", middleFinger), 0.02);
        VERIFY_BELOW(mostWeight(rig, "c", middleFinger), 0.02);
        VERIFY_BELOW(mostWeight(rig, "b", {Vec3(0.1f, -1, 0.01f), Vec3(1, 1, 1)}), 0.02);
    }

    void thighsDoNotLeak_data() { addSoftMethods(); }
    void thighsDoNotLeak() {
        QFETCH(SkinMethod, method);
        const Box leftLeg(Vec3(0, 0, -1), Vec3(1, placeOf(body_, "thigh_l").y() - 0.18f, 1));
        VERIFY_BELOW(mostWeight(bound(body_, {4, method}), "thigh_r", leftLeg), 0.02);
    }

    void anArmRestingOnTheTorsoLeavesItAlone_data() { addSoftMethods(); }
    void anArmRestingOnTheTorsoLeavesItAlone() {
        QFETCH(SkinMethod, method);
        // The flank touches the arm, and is four times nearer to the arm's bone than to the spine.
        Figure figure{sceneOf(capsuleMesh({0, 0, 0}, {0, 0.6f, 0}, 0.1595f, 0.1595f, 32, 24), "torso")};
        const int arm = wear(figure, capsuleMesh({0.2f, 0.6f, 0}, {0.2f, 0, 0}, 0.04f, 0.04f, 16, 24));
        figure.skeleton.joints = {{"spine1", -1, {0, 0, 0}},
                                  {"spine2", 0, {0, 0.3f, 0}},
                                  {"spine3", 1, {0, 0.6f, 0}},
                                  {"arm1", 2, {0.2f, 0.6f, 0}},
                                  {"arm2", 3, {0.2f, 0.3f, 0}}};
        const Rig rig = bound(figure, {4, method});
        const auto points = positionsOf(rig);
        for (int vertex = 0; vertex < countOf(points); ++vertex) {
            const float byArm = rig.weights->of(vertex, 3) + rig.weights->of(vertex, 4);
            if (points[vertex].y() < 0.25f) VERIFY_BELOW(vertex < arm ? byArm : 1 - byArm, 0.03);
        }
    }

    void aSkirtBlendsBetweenTheLegs_data() { addSoftMethods(); }
    void aSkirtBlendsBetweenTheLegs() {
        QFETCH(SkinMethod, method);
        Figure figure = body_;
        const TriangleMesh skirt = skirtMesh(1.02f, 0.58f, 0.17f, 0.27f);
        const int first = wear(figure, skirt);
        const Rig rig = bound(figure, {4, method});
        const auto byLeft = [&](int vertex) {
            return rig.weights->of(first + vertex, rig.skeleton.find("thigh_l")) +
                   rig.weights->of(first + vertex, rig.skeleton.find("calf_l"));
        };
        const int hem = countOf(skirt.positions) - 48; // It starts at the front, and passes the left after a quarter.
        VERIFY_BELOW(std::abs(byLeft(hem) - 0.5f), 0.12);
        VERIFY_BELOW(1 - byLeft(hem + 12), 0.15);
        VERIFY_BELOW(byLeft(hem + 36), 0.1);
        for (int side = 0; side < 47; ++side) VERIFY_BELOW(std::abs(byLeft(hem + side) - byLeft(hem + side + 1)), 0.2);
    }

    void aSymmetricMeshGetsSymmetricWeights() {
        // Only the vertices are mirror images: the triangles' diagonals all lean one way.
        Figure figure{sceneOf(skirtMesh(1, 0, 0.2f, 0.3f), "tube")};
        figure.skeleton.joints = {
            {"top", -1, {0, 0.9f, 0}}, {"left", 0, {0.15f, 0.6f, 0.02f}}, {"right", 0, {-0.15f, 0.6f, 0.02f}}};
        const Rig rig = bound(figure);
        const auto points = positionsOf(rig);
        const PointIndex index(points);
        for (int vertex = 0; vertex < countOf(points); ++vertex) {
            const int twin = index.nearest(points[vertex].cwiseProduct(Vec3(-1, 1, 1)));
            VERIFY_BELOW(std::abs(rig.weights->of(vertex, 1) - rig.weights->of(twin, 2)), 1e-5);
        }
        QVERIFY(mostWeight(rig, "left", boundsOf(points)) > 0.5f);
    }

    void droppingAnInfluenceLeavesNoStep() {
        // The second and third joints trade places half way along, where a plain cut would jump by 0.5.
        Weights full(101, 4);
        for (int vertex = 0; vertex <= 100; ++vertex) {
            const float share = 0.005f * static_cast<float>(vertex);
            std::vector<Influence> row{{0, 0.5f}, {1, share}, {2, 0.5f - share}};
            full.set(vertex, row);
        }
        const Weights two = limited(full, 2);
        for (int vertex = 0; vertex < 100; ++vertex)
            VERIFY_BELOW(weightDistance(two.of(vertex), two.of(vertex + 1)), 0.1);
        QCOMPARE(two.of(0, 2), 0.5f);
    }

    void everyInfluenceLimitIsKept() {
        const float widest = steepestStep(bound(body_, {8}));
        for (const int slots : {1, 2, 4}) {
            const Rig rig = bound(body_, {slots});
            QCOMPARE(rig.weights->slots, slots);
            QCOMPARE(firstFlaw(rig), std::string{});
            if (slots == 4) VERIFY_BELOW(steepestStep(rig), 1.2 * widest);
        }
    }

    void smoothnessWidensTheBlend_data() { addSoftMethods(); }
    void smoothnessWidensTheBlend() {
        QFETCH(SkinMethod, method);
        const auto stepAt = [&](float smoothness) {
            return steepestStep(bound(straightArm(), {4, method, smoothness}));
        };
        VERIFY_BELOW(stepAt(0.5f), 0.95 * stepAt(0));
        VERIFY_BELOW(stepAt(1), 0.7 * stepAt(0.5f));
    }

    void placementAndUnitsDoNotMatter() {
        const Affine move = Eigen::Translation3f(300, -20, 50) * turn(Vec3::UnitX(), pi / 2) * Eigen::Scaling(100.0f);
        const Rig moved = bound({transformed(body_.scene, move), transformed(body_.skeleton, move)});
        VERIFY_BELOW(meanDistance(*bound(body_).weights, *moved.weights), 0.02);
    }

    void aHeavyMeshGetsTheWeightsOfALightOne() {
        Figure figure = straightArm();
        const Rig light = bound(figure);
        figure.scene = sceneOf(capsuleMesh({0, 0, 0}, {0.6f, 0, 0}, 0.05f, 0.05f, 100, 300), "heavy");
        const Rig heavy = bound(figure);
        QCOMPARE(firstFlaw(heavy), std::string{});
        const auto points = positionsOf(light);
        VERIFY_BELOW(meanDistance(*light.weights, weightsAt(points, flattened(*heavy.scene), *heavy.weights)), 0.1);
    }

    void threadsDoNotChangeTheResult() {
        setThreadCount(1);
        const Rig alone = bound(body_);
        setThreadCount(3);
        const Rig shared = bound(body_);
        setThreadCount(0);
        QVERIFY(*alone.weights == *shared.weights);
    }

    void aMisplacedSkeletonIsRefused_data() {
        QTest::addColumn<float>("scale");
        QTest::addColumn<float>("shift");
        QTest::addColumn<QString>("cause");
        QTest::newRow("centimetres") << 100.0f << 0.0f << "another scale";
        QTest::newRow("a hundredth") << 0.01f << 0.0f << "another scale";
        QTest::newRow("beside") << 1.0f << 1.0f << "outside the mesh";
    }
    void aMisplacedSkeletonIsRefused() {
        QFETCH(float, scale);
        QFETCH(float, shift);
        QFETCH(QString, cause);
        const Affine move(Eigen::Translation3f(0, 0, shift) * Eigen::Scaling(scale));
        const auto weights = bindSkin(networks, body_.scene, *buildShape(body_.scene, {.maxCells = 100'000}),
                                      transformed(body_.skeleton, move));
        QVERIFY(!weights);
        QCOMPARE(weights.error().problem, Problem::Unsuitable);
        QVERIFY(QString::fromStdString(weights.error().message.text()).contains(cause));
    }

    void bindingCanBeCancelled() {
        const Figure arm = straightArm();
        const Progress halfway({.advanced = [](float fraction) { return fraction < 0.5f; }});
        QCOMPARE(bindSkin(networks, arm.scene, *buildShape(arm.scene), arm.skeleton, {}, halfway).error().problem,
                 Problem::Cancelled);
    }

    void aLeafWithoutAnEndRunsToTheEndOfItsLimb() {
        Figure arm = straightArm();
        arm.skeleton.joints.pop_back();
        const Bone last = inferBones(arm.skeleton, buildShape(arm.scene)->volume, 0.7f).back();
        QVERIFY(last.openEnded);
        VERIFY_BELOW((last.tail - Vec3(0.65f, 0, 0)).norm(), 0.02);
    }

    void aLeafWithoutAxesPointsDownItsLimb() {
        // A leg that hangs from a hip, at right angles to the way from the pelvis.
        Figure figure{sceneOf(capsuleMesh({-0.2f, 0, 0}, {0.2f, 0, 0}, 0.06f, 0.06f), "hips"),
                      {{{"pelvis", -1, {0, 0, 0}}, {"leg", 0, {0.2f, 0, 0}}}}};
        wear(figure, capsuleMesh({0.2f, 0, 0}, {0.2f, -0.5f, 0}, 0.06f, 0.06f));
        VERIFY_BELOW(inferBones(figure.skeleton, buildShape(figure.scene)->volume, 0.6f).back().tail.y(), -0.4);
    }

    void aPoleTargetIsNotABonesEnd() {
        Figure arm = straightArm();
        arm.skeleton.joints[0].orientation = arm.skeleton.joints[0].orientation * turn(Vec3::UnitY(), 1);
        arm.skeleton.joints.push_back({"pole", 0, {0.3f, 0, -0.5f}, Quat::Identity(), JointKind::End});
        const Bone first = inferBones(arm.skeleton, buildShape(arm.scene)->volume, 0.7f).front();
        QVERIFY(first.tail == arm.skeleton.joints[1].position && first.branches.empty());
    }

    void pointsInsideTakeTheWeightsAroundThem() {
        const Rig rig = bound(straightArm());
        const std::vector<Vec3> points{{0.05f, 0, 0}, {0.3f, 0, 0}, {0.55f, 0, 0}};
        const Weights inside = weightsAt(points, flattened(*rig.scene), *rig.weights);
        VERIFY_BELOW(inside.of(0, 1), 0.03);
        VERIFY_BELOW(std::abs(inside.of(1, 1) - 0.5f), 0.2);
        VERIFY_BELOW(inside.of(2, 0), 0.03);
    }
};

QTEST_APPLESS_MAIN(BindingTest)
#include "binding_test.moc"
