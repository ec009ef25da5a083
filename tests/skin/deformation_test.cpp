#include "core/animation/check_poses.h"
#include "core/animation/deformation_check.h"
#include "core/animation/driven.h"
#include "core/animation/range_of_motion.h"
#include "core/base/random.h"
#include "core/model/deform.h"
#include "core/model/humanoid.h"
#include "core/model/influences.h"
#include "core/model/scene_shape.h"
#include "core/model/twist.h"
#include "core/pipeline/reskin.h"
#include "tests/skin/bodies.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"

using namespace marrow;

namespace {

float farthestApart(const std::vector<Vec3>& a, const std::vector<Vec3>& b) {
    float farthest = 0;
    for (size_t vertex = 0; vertex < a.size(); ++vertex) farthest = std::max(farthest, (a[vertex] - b[vertex]).norm());
    return farthest;
}

PoseExample exampleOf(const Rig& rig, std::vector<Vec3> positions, const std::string& name = "pose") {
    return {name, std::make_shared<Scene>(sceneOf({std::move(positions), flattened(*rig.scene).triangles}, name))};
}

Vec3 posedPlace(const Skeleton& skeleton, const Pose& pose, std::string_view joint) {
    return posedFrames(skeleton, pose).at(skeleton.find(joint)).translation();
}

/// Weights that no method of ours would give: wider, and leaning to every other joint.
Weights lopsided(Weights weights) {
    for (int vertex = 0; vertex < weights.vertexCount(); ++vertex) {
        std::vector<Influence> row;
        for (const auto& [joint, weight] : weights.of(vertex))
            row.push_back({joint, std::sqrt(weight) * (joint % 2 == 0 ? 3.0f : 1.0f)});
        weights.set(vertex, row);
    }
    return weights;
}

JointFaults faultsOf(const Rig& rig, const Shape& shape, std::string_view joint) {
    const auto check = checkDeformation(rig, shape);
    return *std::ranges::find(check->joints, rig.skeleton.find(joint), &JointFaults::joint);
}

} // namespace

class DeformationTest : public QObject {
    Q_OBJECT

    const Rig body_ = bound(smoothHumanoid());
    const Shape shape_ = *buildShape(*body_.scene, {.maxCells = 300'000});
    const Rig arm_ = bound(straightArm());

private Q_SLOTS:
    void twistJointsKeepAWrungForearmRound() {
        const Rig twisted = withTwist(body_, 2);
        QCOMPARE(twisted.skeleton.size(), body_.skeleton.size() + 16);
        QCOMPARE(firstFlaw(twisted), std::string{});
        const Vec3 elbow = posedPlace(body_.skeleton, {}, "lowerarm_l"),
                   wrist = posedPlace(body_.skeleton, {}, "hand_l");
        const auto rest = positionsOf(body_);
        const auto thinnest = [&](const Rig& rig) {
            const auto moved = posedPositions(rig, turned(rig.skeleton, "hand_l", wrist - elbow, 120));
            float least = 1;
            for (int vertex = 0; vertex < countOf(rest); ++vertex) {
                const auto radius = [&](const Vec3& point) {
                    return (point - elbow).cross((wrist - elbow).normalized()).norm();
                };
                if (rest[vertex].x() > elbow.x() && radius(rest[vertex]) > 0.02f)
                    least = std::min(least, radius(moved[vertex]) / radius(rest[vertex]));
            }
            return least;
        };
        VERIFY_BELOW(thinnest(body_), 0.6);
        VERIFY_BELOW(0.9, thinnest(twisted));
    }

    void twistJointsLeaveABendAsItWas() {
        const Pose bend = turned(body_.skeleton, "lowerarm_l", Vec3::UnitY(), -90);
        VERIFY_BELOW(farthestApart(posedPositions(body_, bend), posedPositions(withTwist(body_), bend)), 0.003);
    }

    void theShoulderTwistJointHoldsTheRollBack() {
        const Skeleton skeleton = withTwistJoints(body_.skeleton);
        const Vec3 axis = posedPlace(skeleton, {}, "lowerarm_r") - posedPlace(skeleton, {}, "upperarm_r");
        const auto moves =
            skinningTransforms(skeleton, withTwistDriven(skeleton, turned(skeleton, "upperarm_r", axis, 80)));
        VERIFY_BELOW(Quat(moves[skeleton.find("upperarm_twist_01_r")].linear())
                         .angularDistance(turn(axis.normalized(), radians(40))),
                     1e-3);
    }

    void twistIsBakedIntoClips() {
        Rig rig = body_;
        rig.clips = {std::make_shared<Clip>(rangeOfMotion(rig.skeleton))};
        const Rig twisted = withTwist(rig);
        float largest = 0;
        for (float seconds = 0.01f; seconds < rig.clips[0]->duration(); seconds += 0.23f) {
            const Pose driven =
                withTwistDriven(twisted.skeleton, poseAt(*rig.clips[0], twisted.skeleton.size(), seconds));
            const Pose baked = poseAt(*twisted.clips[0], twisted.skeleton.size(), seconds);
            for (int joint = rig.skeleton.size(); joint < twisted.skeleton.size(); ++joint) {
                VERIFY_BELOW(baked[joint].rotation.angularDistance(driven[joint].rotation), 0.01);
                largest = std::max(largest, baked[joint].rotation.angularDistance(Quat::Identity()));
            }
        }
        VERIFY_BELOW(0.3, largest);
    }

    void examplesGiveBackTheWeightsThatMadeThem() {
        Rig truth = body_;
        truth.weights =
            std::make_shared<Weights>(lopsided(*bound(smoothHumanoid(), {4, SkinMethod::Heat, 0.7f}).weights));
        Random random(5);
        ReskinOptions options;
        for (int example = 0; example < 6; ++example) {
            Pose pose(truth.skeleton.size());
            for (JointPose& joint : pose) {
                const float angle = random.uniform(0.2f, 0.6f);
                joint.rotation = turn(random.direction(), angle);
            }
            options.examples.push_back(exampleOf(truth, posedPositions(truth, pose)));
        }
        const auto fitted = reskin(networks, body_, shape_, options);
        VERIFY_OK(fitted);
        QCOMPARE(firstFlaw(*fitted), std::string{});
        const auto errorOf = [&](const Weights& weights) {
            float total = 0;
            for (int vertex = 0; vertex < weights.vertexCount(); ++vertex)
                total += weightDistance(weights.of(vertex), truth.weights->of(vertex));
            return total / static_cast<float>(weights.vertexCount());
        };
        qInfo("Weight L1: %.4f before the fit, %.4f after", errorOf(*body_.weights), errorOf(*fitted->weights));
        VERIFY_BELOW(0.3, errorOf(*body_.weights));
        VERIFY_BELOW(errorOf(*fitted->weights), 0.05);
    }

    void aSculptedBulgeBecomesACorrective() {
        const Pose bend = turned(arm_.skeleton, "lower", Vec3::UnitZ(), 80);
        const auto rest = positionsOf(arm_);
        auto sculpted = posedPositions(arm_, bend);
        for (int vertex = 0; vertex < countOf(rest); ++vertex) {
            const Vec3 outward(0, rest[vertex].y(), rest[vertex].z());
            sculpted[vertex] += 0.4f * std::exp(-std::pow((rest[vertex].x() - 0.14f) / 0.04f, 2.0f)) * outward;
        }
        const std::vector examples{exampleOf(arm_, sculpted, "flexed")};
        const auto once = fittedToExamples(arm_, examples, 4);
        VERIFY_OK(once);
        const auto fitted = fittedToExamples(*once, examples, 4); // A second fit replaces the first.
        VERIFY_OK(fitted);
        QCOMPARE(firstFlaw(*fitted), std::string{});
        QCOMPARE(fitted->scene->meshes[0].morphTargets.size(), 1U);
        QCOMPARE(fitted->correctives.at(0).morphTarget, std::string("corrective_flexed"));
        const Pose found = poseAt(*fitted->clips.at(0), arm_.skeleton.size(), 1);
        VERIFY_BELOW(found[1].rotation.angularDistance(bend[1].rotation), radians(2));
        VERIFY_BELOW(farthestApart(posedPositions(*fitted, found), sculpted), 1e-4);
        VERIFY_BELOW(farthestApart(posedPositions(*fitted, {}), rest), 1e-6);
        QCOMPARE(fitted->clips.size(), 1U);
        const MorphTrack track = withDriversBaked(*fitted).clips[0]->morphTracks.at(0);
        VERIFY_BELOW(track.at(0) + std::abs(track.at(0.5f) - 0.5f) + std::abs(track.at(1) - 1), 0.01);
    }

    void eachCorrectiveIsOnAloneAtItsOwnPose() {
        Rig rig = arm_;
        const auto bend = [&](float degrees) { return turned(rig.skeleton, "lower", Vec3::UnitZ(), degrees); };
        rig.correctives = {{"half", {{"lower", bend(60)[1].rotation}}}, {"full", {{"lower", bend(120)[1].rotation}}}};
        const auto half = correctiveShares(rig, bend(60)), full = correctiveShares(rig, bend(120));
        VERIFY_BELOW(std::abs(half[0] - 1) + half[1] + full[0] + std::abs(full[1] - 1), 0.01);
        QVERIFY(correctiveOffsets(rig, bend(-60)).empty());
    }

    void anExampleInOtherUnitsAndWithOtherSeamsIsMatched() {
        const Pose bend = turned(arm_.skeleton, "lower", Vec3::UnitZ(), 60);
        const auto posed = posedPositions(arm_, bend);
        TriangleMesh soup;
        for (const Triangle& corners : flattened(*arm_.scene).triangles) {
            soup.triangles.push_back(
                {countOf(soup.positions), countOf(soup.positions) + 1, countOf(soup.positions) + 2});
            for (const int vertex : corners) soup.positions.emplace_back(100 * posed[vertex]);
        }
        const auto fitted = fittedToExamples(
            arm_, std::vector<PoseExample>{{"soup", std::make_shared<Scene>(sceneOf(soup, "soup"))}}, 4);
        VERIFY_OK(fitted);
        VERIFY_BELOW(farthestApart(posedPositions(*fitted, bend), posed), 0.001);
    }

    void examplesThatDoNotMatchAreRefused() {
        const auto other = fittedToExamples(arm_, std::vector<PoseExample>{{"other", body_.scene}}, 4);
        QVERIFY(!other && other.error().message.text().find("other has") != std::string::npos);
        auto shuffled = positionsOf(arm_);
        Random random(1);
        for (Vec3& point : shuffled) std::swap(point, shuffled[random.below(countOf(shuffled))]);
        const auto disordered = fittedToExamples(arm_, std::vector{exampleOf(arm_, shuffled)}, 4);
        QVERIFY(!disordered && disordered.error().message.text().find("order") != std::string::npos);
    }

    void theBakeLooksAsDualQuaternionsDo() {
        const auto baked = withDualQuaternionsBaked(body_, 4);
        VERIFY_OK(baked);
        QCOMPARE(firstFlaw(*baked), std::string{});
        const int knee = body_.skeleton.find("calf_l");
        for (const float share : {0.75f, 1.0f}) {
            Pose pose(body_.skeleton.size());
            pose[knee].rotation = Quat::Identity().slerp(share, jointRanges(body_.skeleton)[knee][0]);
            const auto wanted = deformed(positionsOf(body_), *body_.weights, skinningTransforms(body_.skeleton, pose),
                                         Skinning::DualQuaternion);
            VERIFY_BELOW(farthestApart(posedPositions(*baked, pose), wanted),
                         0.35 * farthestApart(posedPositions(body_, pose), wanted));
        }
    }

    void anotherFilesSkeletonIsKeptExactly() {
        Rig donor{.skeleton = body_.skeleton};
        donor.skeleton.joints.push_back({"HandIK.L", 0, posedPlace(body_.skeleton, {}, "hand_l")});
        for (Joint& joint : donor.skeleton.joints) joint.kind = JointKind::Control; // As in a file without weights.
        const auto rig = reskin(networks, {body_.scene}, shape_, {.skeletonFrom = donor});
        VERIFY_OK(rig);
        for (int index = 0; index < donor.skeleton.size(); ++index) {
            const Joint &own = rig->skeleton.joints.at(index), &given = donor.skeleton.joints[index];
            QVERIFY(own.name == given.name && own.parent == given.parent &&
                    own.frame().matrix() == given.frame().matrix());
        }
        const Box everywhere = boundsOf(*body_.scene);
        for (const char* weightless : {"root", "HandIK", "head_end"})
            QCOMPARE(mostWeight(*rig, weightless, everywhere), 0.0f);
        VERIFY_BELOW(0.9, mostWeight(*rig, "calf_r", everywhere));
        QVERIFY(!reskin(networks, {body_.scene}, shape_));
    }

    void bonesThatLostTheirWeightsGetThemBack_data() {
        QTest::addColumn<QString>("kept");
        for (const char* kept : {"pelvis", "head", "pelvis|spine|neck|head|_l"}) QTest::newRow(kept) << kept;
    }
    void bonesThatLostTheirWeightsGetThemBack() {
        QFETCH(QString, kept);
        Rig damaged = body_;
        for (Joint& joint : damaged.skeleton.joints) {
            if (!QString::fromStdString(joint.name).contains(QRegularExpression(kept)) && joint.carriesWeight())
                joint.kind = JointKind::Control;
            if (joint.kind == JointKind::End) joint.name += "_end"; // This figure's hands end in a knuckle.
            joint.role.clear();
            joint.origin = joint.name; // As read from a file.
        }
        const int chest = body_.skeleton.find("spine_03");
        damaged.skeleton.joints.push_back({.name = "Back_Socket",
                                           .parent = chest,
                                           .position = body_.skeleton.joints[chest].position - Vec3(0, 0, 0.05f),
                                           .kind = JointKind::End});
        damaged.skeleton.joints.back().origin = "Back_Socket";
        const auto rig = reskin(networks, damaged, shape_, {.skin = {.method = SkinMethod::Heat}});
        VERIFY_OK(rig);
        for (int index = 0; index < body_.skeleton.size(); ++index) {
            const Joint& intact = body_.skeleton.joints[index];
            QVERIFY2(rig->skeleton.joints[index].carriesWeight() == intact.carriesWeight(), intact.name.c_str());
        }
        QCOMPARE(mostWeight(*rig, "Back_Socket", boundsOf(*body_.scene)), 0.0f);
    }

    void theCheckPassesSoundWeights() {
        const auto check = checkDeformation(body_, shape_);
        VERIFY_OK(check);
        QCOMPARE(countOf(check->severities), vertexCount(*body_.scene));
        for (const JointFaults& faults : check->joints) {
            QVERIFY(faults.crack == 0 && faults.farVertices == 0);
            VERIFY_BELOW(faults.severity, 0.9);
        }
    }

    void theCheckFindsAStrayInfluence() {
        const auto points = positionsOf(body_);
        const int toe = static_cast<int>(
            std::ranges::min_element(points, {}, [](const Vec3& point) { return point.y(); }) - points.begin());
        Weights weights = *body_.weights;
        std::vector<Influence> row{weights.of(toe)[0], {body_.skeleton.find("hand_l"), 0.5f}};
        weights.set(toe, row);
        const Rig rig{body_.scene, body_.skeleton, std::make_shared<Weights>(weights)};
        QCOMPARE(faultsOf(rig, shape_, "hand_l").farVertices, 1);
        VERIFY_BELOW(5, faultsOf(rig, shape_, "hand_l").stretch);
        QCOMPARE(checkDeformation(rig, shape_)->severities[toe], 1.0f);
    }

    void theCheckFindsACrack() {
        // The same arm twice, the second time bound to the upper bone alone.
        Scene twice = *arm_.scene;
        twice.meshes.push_back(twice.meshes[0]);
        Weights weights = *arm_.weights;
        for (int vertex = 0; vertex < arm_.weights->vertexCount(); ++vertex)
            weights.influences.insert(weights.influences.end(), {{0, 1}, {}, {}, {}});
        const Rig rig{std::make_shared<Scene>(twice), arm_.skeleton, std::make_shared<Weights>(weights)};
        const float chord = 2 * 0.35f * std::sin(radians(55) / 2); // That the tip sweeps.
        VERIFY_BELOW(std::abs(faultsOf(rig, *buildShape(twice), "lower").crack - chord), 0.005);
    }

    void theCheckSeesTwistJointsSaveVolume() {
        const float plain = faultsOf(body_, shape_, "hand_l").lostVolume;
        VERIFY_BELOW(0.05, plain);
        VERIFY_BELOW(faultsOf(withTwist(body_, 2), shape_, "hand_l").lostVolume, 0.7 * plain);
    }

    void checkPosesGoByPositionsWhateverTheAxes() {
        Skeleton skeleton = posed(standardHumanoid(), humanoidRestPose(standardHumanoid(), 40));
        Random random(2);
        for (Joint& joint : skeleton.joints) joint.orientation = random.rotation();
        const auto at = [&](const char* pose, const char* joint) {
            return posedPlace(skeleton, checkPose(skeleton, pose).value_or(Pose{}), joint);
        };
        QVERIFY(at("raised-arms", "hand_r").y() > at("rest", "head_end").y());
        VERIFY_BELOW(at("crouch", "pelvis").y(), 0.6);
        VERIFY_BELOW(
            (at("crouch", "ball_l") - at("crouch", "foot_l") - at("rest", "ball_l") + at("rest", "foot_l")).norm(),
            1e-4);
        VERIFY_BELOW(std::abs(at("crouch", "foot_l").y() - at("rest", "foot_l").y()), 1e-4);
        QVERIFY(at("crouch", "calf_l").z() > at("crouch", "foot_l").z() + 0.1f);
        const auto reach = [&](const char* pose) { return (at(pose, "middle_end_r") - at(pose, "hand_r")).norm(); };
        VERIFY_BELOW(reach("fist"), 0.6 * reach("rest"));
        VERIFY_BELOW(at("rest", "middle_03_r").x(), at("fist", "middle_03_r").x()); // Toward the palm, and so the body.
        QVERIFY(!checkPose(arm_.skeleton, "crouch") && checkPose(arm_.skeleton, "bent"));
    }

    void theRangeOfMotionMovesEveryJointAndReturnsToRest() {
        const Skeleton& skeleton = standardHumanoid();
        const Clip clip = rangeOfMotion(skeleton);
        QCOMPARE(countOf(clip.tracks), 51); // All 52 but the pelvis.
        for (const JointPose& joint : poseAt(clip, skeleton.size(), clip.duration()))
            QVERIFY(joint.rotation.isApprox(Quat::Identity()));
        const auto mainBend = [&](const char* joint, const char* child) -> Vec3 {
            Pose pose(skeleton.size());
            pose[skeleton.find(joint)].rotation = jointRanges(skeleton)[skeleton.find(joint)][0];
            return posedPlace(skeleton, pose, child) - posedPlace(skeleton, {}, child);
        };
        QVERIFY(mainBend("calf_r", "foot_r").z() < -0.2f && mainBend("lowerarm_r", "hand_r").z() > 0.15f);
        QVERIFY(mainBend("upperarm_r", "hand_r").y() > 0.3f && mainBend("foot_l", "ball_l").y() > 0);
    }

    void aFootThatHangsFromTheRootStaysOnItsLeg() {
        Skeleton skeleton = body_.skeleton;
        for (Joint& joint : skeleton.joints) {
            if (joint.role.starts_with("foot")) joint.parent = 0;
            joint.role.clear();
        }
        const auto shin = [&](const Pose& pose) {
            return (posedPlace(skeleton, pose, "foot_l") - posedPlace(skeleton, pose, "calf_l")).norm();
        };
        const Clip clip = rangeOfMotion(skeleton);
        for (float seconds = 0; seconds < clip.duration(); seconds += 0.25f)
            VERIFY_BELOW(std::abs(shin(poseAt(clip, skeleton.size(), seconds)) - shin({})), 1e-3);
        VERIFY_BELOW(std::abs(shin(*checkPose(skeleton, "bent")) - shin({})), 1e-3);
    }
};

QTEST_APPLESS_MAIN(DeformationTest)
#include "deformation_test.moc"
