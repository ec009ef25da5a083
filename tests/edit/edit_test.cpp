#include "core/base/random.h"
#include "core/edit/brush.h"
#include "core/edit/hierarchy_edits.h"
#include "core/edit/joint_drag.h"
#include "core/edit/limbs.h"
#include "core/edit/mirror.h"
#include "core/edit/part_edits.h"
#include "core/edit/posing.h"
#include "core/edit/skin_drag.h"
#include "core/edit/weight_copies.h"
#include "core/geometry/primitives.h"
#include "core/model/deform.h"
#include "core/model/influences.h"
#include "core/model/scene_shape.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"

using namespace marrow;

namespace {

/// Two legs, 1 cm apart, bound to the root, and a loose ball above them. The right leg is thicker and further back.
Rig twoLegs() {
    TriangleMesh mesh = capsuleMesh({0.055f, 0, 0}, {0.055f, 1, 0}, 0.05f, 0.05f, 24, 60);
    append(mesh, capsuleMesh({-0.06f, 0, -0.02f}, {-0.06f, 1, -0.02f}, 0.055f, 0.055f, 24, 60));
    append(mesh, capsuleMesh({0, 1.2f, 0}, {0, 1.2f, 0}, 0.05f, 0.05f));
    Rig rig{std::make_shared<Scene>(sceneOf(mesh, "legs"))};
    rig.skeleton.joints = {{"Hips", -1, {0, 1.1f, 0}},   {"Leg.L", 0, {0.055f, 1, 0}}, {"Knee.L", 1, {0.055f, 0.5f, 0}},
                           {"Toe.L", 2, {0.055f, 0, 0}}, {"Leg.R", 0, {-0.06f, 1, 0}}, {"Knee.R", 4, {-0.06f, 0.5f, 0}},
                           {"Toe.R", 5, {-0.06f, 0, 0}}};
    Weights weights(countOf(mesh.positions), 4);
    for (int vertex = 0; vertex < weights.vertexCount(); ++vertex) {
        Influence row[] = {{0, 0.6f}, {mesh.positions[vertex].x() > 0 ? 1 : 4, 0.4f}};
        weights.set(vertex, row);
    }
    rig.weights = std::make_shared<Weights>(weights);
    return rig;
}

/// A tube along +X with `rings` steps, whose weights pass from "upper" to "lower" over `blend` round the elbow.
Rig tubeArm(int rings, float blend) {
    const TriangleMesh mesh = capsuleMesh({0, 0, 0}, {0.6f, 0, 0}, 0.05f, 0.05f, rings / 2, rings);
    Weights weights(countOf(mesh.positions), 4);
    for (int vertex = 0; const Vec3& position : mesh.positions) {
        const float lower = smoothStep(0.301f - blend, 0.301f + blend, position.x());
        Influence row[] = {{0, 1 - lower}, {1, lower}};
        weights.set(vertex++, row);
    }
    return {std::make_shared<Scene>(sceneOf(mesh, "arm")), straightArm().skeleton, std::make_shared<Weights>(weights)};
}

/// The capsule humanoid with each vertex on the nearest bone, and then with its left arm `leftDrop` radians lower.
Rig lopsided(float leftDrop) {
    Figure figure = capsuleHumanoid();
    const auto positions = flattened(figure.scene).positions;
    const auto& joints = figure.skeleton.joints;
    Weights weights(countOf(positions), 4);
    for (int vertex = 0; vertex < countOf(positions); ++vertex) {
        const Joint& tip = *std::ranges::min_element(joints.begin() + 2, joints.end(), {}, [&](const Joint& joint) {
            return distanceToSegment(positions[vertex], joints[joint.parent].position, joint.position);
        });
        Influence row[] = {{tip.parent, 1}};
        weights.set(vertex, row);
    }
    const Pose pose =
        turned(figure.skeleton, {}, figure.skeleton.findRole("upperarm_l"), turn(Vec3::UnitZ(), -leftDrop));
    const auto moved = deformed(positions, weights, skinningTransforms(figure.skeleton, pose));
    for (int vertex = 0; Mesh & mesh : figure.scene.meshes)
        for (Vec3& position : mesh.positions) position = moved[vertex++];
    return {std::make_shared<Scene>(figure.scene), posed(figure.skeleton, pose), std::make_shared<Weights>(weights)};
}

/// The vertex that is nearest to the front of the middle of a bone.
int vertexBefore(const Rig& rig, const PaintSurface& surface, const char* from, const char* to) {
    const auto at = [&](const char* role) { return rig.skeleton.joints[rig.skeleton.findRole(role)].position; };
    return surface.vertexAt(surface.nearest((at(from) + at(to)) / 2 + Vec3(0, 0, 0.04f)));
}

Vec3 placeOf(const Skeleton& skeleton, const Pose& pose, int joint) {
    return posedFrames(skeleton, pose)[joint].translation();
}

} // namespace

class EditTest : public QObject {
    Q_OBJECT

    const Rig legs_ = twoLegs();
    const PaintSurface surface_{*legs_.scene};
    const SurfacePoint innerKnee_ = surface_.nearest({0.006f, 0.5f, 0});
    const int kneeVertex_ = surface_.vertexAt(innerKnee_);

    Rig dabbed(const Rig& rig, int joint, const Brush& brush, int times = 1) const {
        return brushed(rig, surface_, std::vector(times, innerKnee_), joint, brush);
    }

private Q_SLOTS:
    void namesFindTheirMirrors() {
        for (const auto& [name, mirrored] :
             std::initializer_list<std::pair<std::string, std::string>>{{"hand_l", "hand_r"},
                                                                        {"Hand.R", "Hand.L"},
                                                                        {"mixamorig:LeftArm", "mixamorig:RightArm"},
                                                                        {"Bip01 L Calf", "Bip01 R Calf"},
                                                                        {"J_Bip_R_Foot", "J_Bip_L_Foot"},
                                                                        {"leftHand", "rightHand"},
                                                                        {"l_leg", "r_leg"},
                                                                        {"Tail", "Tail"},
                                                                        {"upright", "upright"},
                                                                        {"Root", "Root"},
                                                                        {"", ""}})
            QCOMPARE(mirroredName(name), mirrored);
        QCOMPARE(unusedName(capsuleHumanoid().skeleton, "hand_l"), std::string("hand_02_l"));
    }

    void aDraggedJointAndItsTwinAreCentredInTheirOwnLimbs() {
        const auto shape = buildShape(*legs_.scene);
        VERIFY_OK(shape);
        Skeleton skeleton = legs_.skeleton;
        skeleton.joints[2].position.z() = 0.04f;
        const Skeleton moved = draggedInside(skeleton, 2, *shape, {{0.055f, 0.4f, 3}, -Vec3::UnitZ()}, {});
        VERIFY_BELOW((moved.joints[2].position - Vec3(0.055f, 0.4f, 0)).norm(), 0.002);
        VERIFY_BELOW((moved.joints[5].position - Vec3(-0.06f, 0.4f, -0.02f)).norm(), 0.008);
        QVERIFY(moved.joints[2].pinned && moved.joints[5].pinned && !moved.joints[3].pinned);
        QCOMPARE(moved.joints[3].position, skeleton.joints[3].position);

        // From the side, the far leg's joint stays in the far leg. Along the leg, it keeps its height.
        const Vec3 knee = skeleton.joints[5].position;
        VERIFY_BELOW(std::abs(limbCentre(*shape, {{3, 0.6f, -0.02f}, -Vec3::UnitX()}, knee).value().x() + 0.06f),
                     0.002);
        VERIFY_BELOW(
            std::abs(limbCentre(*shape, {{-0.07f, -3, 0}, Vec3::UnitY()}, {-0.06f, 0.3f, 0}).value().y() - 0.3f), 1e-4);
        QVERIFY(!limbCentre(*shape, {{1, 0.5f, 3}, -Vec3::UnitZ()}, knee));
    }

    void aHipDraggedFromTheSideStaysOnItsSide() {
        const auto shape =
            buildShape(sceneOf(boxMesh(Box(Vec3(-0.16f, 0.8f, -0.1f), Vec3(0.16f, 1.2f, 0.1f))), "pelvis"));
        VERIFY_OK(shape);
        const Skeleton moved = draggedInside(legs_.skeleton, 1, *shape, {{3, 1.02f, 0}, -Vec3::UnitX()}, {});
        VERIFY_BELOW((moved.joints[1].position - Vec3(0.055f, 1.02f, 0)).norm(), 1e-4);
        VERIFY_BELOW((moved.joints[4].position - Vec3(-0.06f, 1.02f, 0)).norm(), 1e-4);
    }

    void aMirroredMoveFollowsAnArmInAnotherPose() {
        const Skeleton level = capsuleHumanoid().skeleton;
        const Skeleton skeleton = posed(level, turned(level, {}, level.findRole("upperarm_r"), turn(Vec3::UnitZ(), 1)));
        const int left = skeleton.findRole("lowerarm_l"), right = skeleton.findRole("lowerarm_r");
        const Skeleton moved =
            movedTo(skeleton, left, skeleton.joints[left].position + 0.05f * boneDirection(skeleton, left), {});
        VERIFY_BELOW(
            (moved.joints[right].position - skeleton.joints[right].position - 0.05f * boneDirection(skeleton, right))
                .norm(),
            1e-4);
    }

    void bonesKeepPointingAtTheirChildren() {
        const Skeleton skeleton = capsuleHumanoid().skeleton;
        const int elbow = skeleton.findRole("lowerarm_l"), hand = skeleton.findRole("hand_l");
        const Vec3 shift(0, 0.05f, -0.04f);
        for (const Children children : {Children::Stay, Children::Follow}) {
            const Skeleton moved = withJointMoved(skeleton, elbow, skeleton.joints[elbow].position + shift, children);
            for (const int joint : {elbow, skeleton.joints[elbow].parent})
                VERIFY_BELOW((moved.joints[joint].orientation * Vec3::UnitY() - boneDirection(moved, joint)).norm(),
                             1e-4);
            const float handMoved = (moved.joints[hand].position - skeleton.joints[hand].position).norm();
            VERIFY_BELOW(std::abs(handMoved - (children == Children::Follow ? shift.norm() : 0)), 1e-5);
        }
    }

    void rollReadsBackAndLeavesClipsAlone() {
        Rig rig{.skeleton = capsuleHumanoid().skeleton};
        const int elbow = rig.skeleton.findRole("lowerarm_l"), hand = rig.skeleton.findRole("hand_l");
        rig.clips = {std::make_shared<Clip>(Clip{"bend", {{elbow, {0}, {{turn(Vec3::UnitX(), 1)}}}}})};
        const auto handIn = [&](const Rig& any) {
            return placeOf(any.skeleton, poseAt(*any.clips[0], any.skeleton.size(), 0), hand);
        };
        const Rig rolled = withRoll(rig, elbow, 0.7f);
        VERIFY_BELOW(std::abs(rollOf(rolled.skeleton, elbow) - 0.7f), 1e-4);
        VERIFY_BELOW((handIn(rolled) - handIn(rig)).norm(), 1e-5);
    }

    void hierarchyEditsKeepWeightsAndTracksOnTheirJoints() {
        Rig rig = legs_;
        rig.clips = {std::make_shared<Clip>(Clip{"kick", {{1, {0}, {{}}}, {5, {0}, {{}}}}})};
        rig = withoutJoint(reparented(withJointInserted(rig, 1, "Extra"), 1, 7), 6);
        QCOMPARE(firstFlaw(rig), std::string());
        const int leg = rig.skeleton.find("Leg.L");
        QCOMPARE(rig.skeleton.find("Knee.L"), -1);
        QCOMPARE(rig.skeleton.joints[rig.skeleton.find("Extra")].parent, rig.skeleton.find("Toe.R"));
        QCOMPARE(rig.skeleton.joints[rig.skeleton.find("Toe.L")].parent, leg);
        QCOMPARE(rig.weights->of(kneeVertex_, leg), 0.4f);
        QCOMPARE(rig.clips[0]->tracks[0].joint, leg);
        QCOMPARE(withoutJoint(rig, leg).weights->of(kneeVertex_, rig.skeleton.find("Extra")), 0.4f);
        QCOMPARE(reparented(legs_, 1, 3).skeleton.joints[1].parent, 0);
    }

    void limbsReachWithoutStretching() {
        const Skeleton skeleton = capsuleHumanoid().skeleton;
        Random random(3);
        for (const char* role : {"hand_l", "hand_r", "foot_l", "foot_r"}) {
            const Limb limb = limbEndingAt(skeleton, skeleton.findRole(role)).value();
            const auto at = [&](int joint) { return skeleton.joints[joint].position; };
            const float length = (at(limb.lower) - at(limb.upper)).norm() + (at(limb.end) - at(limb.lower)).norm();
            Pose pose;
            for (int trial = 0; trial < 30; ++trial) {
                const Vec3 way = random.direction();
                const float reach = random.uniform(0.3f, 1.4f) * length;
                pose = reaching(skeleton, pose, limb, at(limb.upper) + reach * way);
                const Affine end = posedFrames(skeleton, pose)[limb.end];
                VERIFY_BELOW((end.translation() - at(limb.upper) - std::min(reach, length) * way).norm(), 1e-3);
                VERIFY_BELOW(Quat(end.linear()).angularDistance(skeleton.joints[limb.end].orientation), 5e-3);
            }
        }
    }

    void kneesBendForwardAndElbowsBack() {
        const Skeleton skeleton = capsuleHumanoid().skeleton;
        for (const auto& [role, forward] : {std::pair("foot_l", 1), {"foot_r", 1}, {"hand_l", -1}, {"hand_r", -1}}) {
            const Limb limb = limbEndingAt(skeleton, skeleton.findRole(role)).value();
            const Vec3 target = 0.7f * skeleton.joints[limb.end].position + 0.3f * skeleton.joints[limb.upper].position;
            const Vec3 middle = placeOf(skeleton, reaching(skeleton, {}, limb, target), limb.lower);
            QVERIFY2(forward * (middle.z() - skeleton.joints[limb.lower].position.z()) > 0.1f, role);
        }
    }

    void aBrushDoesNotBleedOntoTheOtherLeg() {
        const Rig painted = dabbed(legs_, 2, {BrushKind::Replace, 0.08f, 1, false});
        QCOMPARE(firstFlaw(painted), std::string());
        QCOMPARE(painted.weights->of(kneeVertex_, 2), 1.0f);
        for (int vertex = 0; const Vec3& position : surface_.mesh().positions) {
            const bool reachable = position.x() > 0 && (position - innerKnee_.position).norm() < 0.08f;
            QVERIFY(reachable || (painted.weights->of(vertex, 2) == 0 && !(*painted.painted)[vertex]));
            ++vertex;
        }
    }

    void aMirroredBrushPaintsTheTwin() {
        const Rig painted = dabbed(legs_, 2, {BrushKind::Replace, 0.08f, 0.7f, true});
        const int opposite = surface_.vertexAt(surface_.nearest({-0.01f, 0.5f, 0}));
        VERIFY_BELOW(std::abs(painted.weights->of(opposite, 5) - 0.7f), 0.01);
        QCOMPARE(painted.weights->of(opposite, 2), 0.0f);
    }

    void brushesAddSubtractAndSmooth() {
        QVERIFY(dabbed(legs_, 1, {BrushKind::Add}).weights->of(kneeVertex_, 1) > 0.5f);
        VERIFY_BELOW(dabbed(legs_, 1, {BrushKind::Subtract}).weights->of(kneeVertex_, 1), 0.3);
        const Rig spot = dabbed(legs_, 2, {BrushKind::Replace, 0.02f, 1, false}, 9);
        VERIFY_BELOW(dabbed(spot, -1, {BrushKind::Smooth}, 9).weights->of(kneeVertex_, 2), 0.7);
        // Weight that one joint had alone goes to its parent.
        QVERIFY(dabbed(spot, 2, {BrushKind::Subtract}).weights->of(kneeVertex_, 1) > 0.1f);
    }

    void smoothReachesAsFarOnADenseMeshAsOnACoarseOne() {
        std::vector<float> spilt;
        for (const int rings : {60, 360}) {
            const Rig arm = tubeArm(rings, 1e-4f);
            const PaintSurface surface(*arm.scene);
            const Rig smooth = brushed(arm, surface, std::vector(4, surface.nearest({0.3f, 0.05f, 0})), -1,
                                       {BrushKind::Smooth, 0.06f, 1, false});
            spilt.push_back(smooth.weights->of(surface.vertexAt(surface.nearest({0.28f, 0.05f, 0})), 1));
            QVERIFY2(spilt.back() > 0.12f, qPrintable(QString::number(spilt.back())));
        }
        VERIFY_BELOW(std::abs(spilt[0] - spilt[1]), 0.1);
    }

    void floodsAndBrushesKeepInsideTheMask() {
        std::vector<std::uint8_t> mask;
        for (const Vec3& position : surface_.mesh().positions) mask.push_back(position.y() < 0.5f);
        const Rig flood = flooded(legs_, surface_, 2, {BrushKind::Replace, 0.05f, 0.8f}, mask);
        const Rig stroke = brushed(legs_, surface_, {{innerKnee_}}, 2, {BrushKind::Replace, 0.2f, 0.8f}, mask);
        for (int vertex = 0; vertex < countOf(mask); ++vertex) {
            VERIFY_BELOW(std::abs(flood.weights->of(vertex, 2) - (mask[vertex] ? 0.8f : 0)), 1e-5);
            QVERIFY(mask[vertex] || stroke.weights->of(vertex, 2) == 0);
        }
        QVERIFY(*stroke.weights != *legs_.weights);
    }

    void mirroringFollowsAnArmInAnotherPoseWhateverIsPainted() {
        const Rig rig = lopsided(1.2f);
        const PaintSurface surface(*rig.scene);
        const int left = vertexBefore(rig, surface, "lowerarm_l", "hand_l"),
                  right = vertexBefore(rig, surface, "lowerarm_r", "hand_r");
        const int thighLeft = rig.skeleton.findRole("thigh_l"), thighRight = rig.skeleton.findRole("thigh_r");
        const std::vector centres(1, surface.nearest(surface.mesh().positions[left]));
        const Rig oneSide = brushed(rig, surface, centres, thighLeft, {BrushKind::Replace, 0.1f, 1, false});
        QCOMPARE(oneSide.weights->of(right, thighRight), 0.0f);
        QVERIFY(brushed(oneSide, surface, centres, thighLeft, {BrushKind::Replace, 0.1f, 1, true})
                    .weights->of(right, thighRight) > 0.9f);

        const Rig mirrored = withWeightsMirrored(oneSide, surface, Side::Left);
        QVERIFY(mirrored.weights->of(right, thighRight) > 0.9f && mirrored.weights->of(left, thighLeft) > 0.9f);
        QCOMPARE(firstFlaw(mirrored), std::string());
        QVERIFY(withWeightsMirrored(oneSide, surface, Side::Right).weights->of(left, thighLeft) < 0.01f);
    }

    void weightsAreCopiedFromAnotherMeshAndFromAnotherCharacter() {
        Rig rig = tubeArm(40, 0.1f);
        Scene scene = *rig.scene;
        scene.meshes.push_back(sceneOf(capsuleMesh({0.45f, 0, 0}, {0.55f, 0, 0}, 0.06f, 0.06f), "cuff").meshes[0]);
        Weights weights = *rig.weights;
        std::vector<std::uint8_t> mask(weights.vertexCount());
        mask.resize(vertexCount(scene), 1);
        while (weights.vertexCount() < countOf(mask))
            weights.influences.insert(weights.influences.end(), {{0, 1}, {}, {}, {}});
        rig = {std::make_shared<Scene>(scene), rig.skeleton, std::make_shared<Weights>(weights)};
        const Rig dressed = withWeightsOfMesh(rig, PaintSurface(scene), 0, mask);
        for (const int vertex : verticesOfMesh(scene, 1)) QVERIFY(dressed.weights->of(vertex, 1) > 0.95f);

        const Rig truth = lopsided(0);
        const PaintSurface surface(*truth.scene);
        const Rig donor = transformed(lopsided(0.9f), Eigen::Scaling(100.0f) * Affine(turn(Vec3::UnitX(), 1.5f)));
        const Rig blank = flooded(truth, surface, 1, {BrushKind::Replace, 1, 1}, {});
        const auto copied = withWeightsOf(blank, surface, donor);
        VERIFY_OK(copied);
        float apart = 0;
        for (int vertex = 0; vertex < truth.weights->vertexCount(); ++vertex)
            apart += weightDistance(copied->weights->of(vertex), truth.weights->of(vertex));
        VERIFY_BELOW(apart / static_cast<float>(truth.weights->vertexCount()), 0.05);
        QCOMPARE(withWeightsOf(blank, surface, legs_).error().problem, Problem::Unsuitable);
    }

    void draggedSkinGoesWhereItIsPutOrAsNearAsWeightsReach() {
        const Rig arm = tubeArm(60, 0.08f);
        const PaintSurface surface(*arm.scene);
        const int vertex = surface.vertexAt(surface.nearest({0.3f, -0.05f, 0}));
        const SurfacePoint held = surface.nearest(surface.mesh().positions[vertex]);
        const Pose bent = turned(arm.skeleton, {}, 1, turn(Vec3::UnitZ(), 1.5f));
        const auto moves = skinningTransforms(arm.skeleton, bent);
        const auto posedPlace = [&](const Rig& rig) {
            return deformed(surface.mesh().positions, *rig.weights, moves)[vertex];
        };
        const SkinDrag drag(arm, surface, bent, held, {.radius = 0.05f, .mirrored = false});
        const Vec3 onUpper = moves[0] * held.position, onLower = moves[1] * held.position;
        const Vec3 target = onUpper + 0.85f * (onLower - onUpper);
        QVERIFY((posedPlace(arm) - target).norm() > 0.02f);
        const Rig dragged = drag.towards(target, Vec3::UnitZ()).rig;
        VERIFY_BELOW((posedPlace(dragged) - target).norm(), 0.001);
        QCOMPARE(firstFlaw(dragged), std::string());
        for (int other = 0; const Vec3& position : surface.mesh().positions) {
            QVERIFY((position - held.position).norm() < 0.05f || !(*dragged.painted)[other]);
            ++other;
        }
        const Rig far = drag.towards(onLower + 5 * (onLower - onUpper), Vec3::UnitZ()).rig;
        VERIFY_BELOW((posedPlace(far) - onLower).norm(), 0.001);
        QVERIFY(!SkinDrag(arm, surface, {}, held, {}).canMove());
    }

    void aFusedPropIsAPieceOnceItIsTagged() {
        std::vector<int> foot;
        for (int vertex = 0; const Vec3& position : surface_.mesh().positions) {
            if (position.x() > 0 && position.y() < 0.2f) foot.push_back(vertex);
            ++vertex;
        }
        QVERIFY(pieceAt(legs_, surface_, foot[0]).size() > 2 * foot.size());
        const Rig tagged = withTag(legs_, foot, PartKind::Rigid, 3);
        QCOMPARE(pieceAt(tagged, surface_, foot[0]).size(), foot.size());
        QCOMPARE(withPieceBound(tagged, surface_, foot[0], 3).weights->of(kneeVertex_, 3), 0.0f);
        QCOMPARE(withJointRenamed(tagged, 3, "Hoof").parts->of(foot[0]).joint, std::string("Hoof"));
        QCOMPARE(withoutJoint(tagged, 3).parts->of(foot[0]).joint, std::string());

        const Rig hidden = withHidden(tagged, std::vector{foot[0], kneeVertex_}, true);
        QCOMPARE(std::ranges::count(hiddenVertices(hidden), 1), 2);
        QCOMPARE(hidden.parts->of(foot[0]).kind, PartKind::Rigid);
        QVERIFY(*withNothingHidden(hidden).parts == *tagged.parts);
    }

    void handsGainAndLoseFingers() {
        const Rig rig = lopsided(0.5f);
        const auto at = [](const Rig& of, const char* role) {
            return of.skeleton.joints.at(of.skeleton.findRole(role)).position;
        };
        QVERIFY(backOfHand(capsuleHumanoid().skeleton, Side::Left).y() > 0.9f);
        QVERIFY(backOfHand(capsuleHumanoid().skeleton, Side::Right).y() > 0.9f);
        for (int count = 0; count < 5; ++count) {
            const Rig fewer = withFingerCount(rig, Side::Left, count);
            QCOMPARE(fingerCount(fewer.skeleton, Side::Left), count);
            QCOMPARE(fingerCount(fewer.skeleton, Side::Right), 5);
            const Rig again = withFingerCount(fewer, Side::Left, 5);
            QCOMPARE(firstFlaw(again), std::string());
            VERIFY_BELOW((at(again, "pinky_03_l") - at(rig, "pinky_03_l")).norm(), count > 2 ? 0.01 : 0.035);
        }
        // Of two chains in one finger, one goes, and the others keep their places.
        Rig doubled = rig;
        doubled.skeleton.joints[rig.skeleton.findRole("middle_end_l")].position = at(rig, "index_end_l");
        QCOMPARE(at(withFingerCount(doubled, Side::Left, 4), "ring_02_l"), at(rig, "pinky_02_l"));
    }

    void doubtsAreGroupedByLimb() {
        Skeleton skeleton = capsuleHumanoid().skeleton;
        for (const char* role : {"neck_01", "lowerarm_l", "hand_l", "index_01_l", "thumb_02_l"})
            skeleton.joints[skeleton.findRole(role)].confidence = 0.1f;
        const auto groups = doubtsByLimb(skeleton);
        QCOMPARE(groups.size(), 3U);
        QCOMPARE(groups[0].limb, -1);
        QCOMPARE(groups[1].limb, skeleton.findRole("upperarm_l"));
        QCOMPARE(groups[2].limb, skeleton.findRole("hand_l"));
        QCOMPARE(groups[2].joints.size(), 2U);
    }

    void lockedJointsKeepTheirWeights() {
        Rig rig = legs_;
        rig.lockedJoints = {"Leg.L"};
        for (const BrushKind kind : {BrushKind::Add, BrushKind::Smooth, BrushKind::Subtract, BrushKind::Replace})
            for (const int joint : {1, 2, 3, 4, 5, 6}) {
                rig = dabbed(rig, joint, {kind, 0.08f, 0.3f, false}, 2);
                VERIFY_BELOW(std::abs(rig.weights->of(kneeVertex_, 1) - 0.4f), 1e-4);
            }
        QVERIFY(rig.weights->of(kneeVertex_, 6) > 0.2f);
        QCOMPARE(firstFlaw(rig), std::string());
    }

    void aLoosePieceIsBoundWholeAndSurvivesRebinding() {
        const Rig bound = withPieceBound(legs_, surface_, surface_.vertexAt(surface_.nearest({0, 1.3f, 0})), 3);
        const Weights kept = keepingPaint(*legs_.weights, bound);
        for (int vertex = 0; const Vec3& position : surface_.mesh().positions)
            QCOMPARE(kept.of(vertex++, 3), position.y() > 1.1f ? 1.0f : 0.0f);
    }

    void aPosedMeshIsHitWhereItIsNow() {
        auto positions = surface_.mesh().positions;
        for (Vec3& position : positions) position.x() += 1;
        const auto hit = surface_.hit({{1.056f, 0.51f, 3}, -Vec3::UnitZ()}, positions);
        VERIFY_BELOW((hit.value().position - Vec3(0.056f, 0.51f, 0.05f)).norm(), 0.002);
        QVERIFY(!surface_.hit({{0.056f, 0.51f, 3}, -Vec3::UnitZ()}, positions));
    }

    void doubtfulJointsAreVisitedInTurn() {
        Skeleton skeleton = legs_.skeleton;
        QCOMPARE(nextDoubtful(skeleton, -1), -1);
        skeleton.joints[2].confidence = skeleton.joints[5].confidence = 0.2f;
        QCOMPARE(nextDoubtful(skeleton, 2), 5);
        QCOMPARE(nextDoubtful(skeleton, 5), 2);
        QCOMPARE(nextDoubtful(withJointMoved(skeleton, 2, {0, 0, 0}, Children::Stay), -1), 5);
    }
};

QTEST_APPLESS_MAIN(EditTest)
#include "edit_test.moc"
