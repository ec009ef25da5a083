#include "app/measure/flaws.h"
#include "core/animation/webbing.h"
#include "core/base/random.h"
#include "core/geometry/primitives.h"
#include "core/model/deform.h"
#include "core/model/humanoid.h"
#include "core/model/morph.h"
#include "core/model/parts.h"
#include "core/model/scene_shape.h"
#include "core/rigging/separate/separate.h"
#include "core/rigging/separate/straighten.h"
#include "core/rigging/skin/bind.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"

#include <set>

using namespace marrow;

namespace {

using Solid = std::function<float(float x, float y, float z)>;

/// A tapered capsule, in plain numbers because a build without optimisation asks it millions of times.
struct Bone {
    float x, y, z, dx, dy, dz, near, far;

    Bone(const Vec3& from, const Vec3& to, float nearRadius, float farRadius)
        : x(from.x()), y(from.y()), z(from.z()), dx(to.x() - x), dy(to.y() - y), dz(to.z() - z), near(nearRadius),
          far(farRadius) {}

    [[nodiscard]] float distance(float px, float py, float pz) const {
        px -= x, py -= y, pz -= z;
        const float along = (px * dx + py * dy + pz * dz) / (dx * dx + dy * dy + dz * dz);
        const float t = along < 0 ? 0 : along > 1 ? 1 : along;
        px -= t * dx, py -= t * dy, pz -= t * dz;
        return sqrtf(px * px + py * py + pz * pz) - near - t * (far - near);
    }
};

/// The standard humanoid with its arms dropped, and each foot `stance` from the middle.
Skeleton standing(float armDropDegrees, float stance) {
    Skeleton skeleton = posed(standardHumanoid(), humanoidRestPose(standardHumanoid(), armDropDegrees));
    for (Joint& joint : skeleton.joints) {
        if (joint.position.y() > 0.93f || std::abs(joint.position.x()) > 0.11f || joint.position.x() == 0) continue;
        const float down = (0.92f - joint.position.y()) / 0.92f;
        joint.position.x() = std::copysign(0.078f + down * (stance - 0.078f), joint.position.x());
    }
    return skeleton;
}

/// One skin round the skeleton and `extra`, with the creases filled as a scanner fills them.
Rig scanOf(const Skeleton& skeleton, const Solid& extra = {}, float cell = 0.02f) {
    const auto at = [&](const std::string& role) { return skeleton.joints[skeleton.findRole(role)].position; };
    std::vector<std::vector<Bone>> members{{{at("neck_01"), at("head"), 0.05f, 0.05f},
                                            {at("head"), at("head_end") - Vec3(0, 0.08f, 0), 0.07f, 0.085f},
                                            {at("upperarm_l"), at("upperarm_r"), 0.055f, 0.055f}}};
    for (const std::string side : {"_l", "_r"}) {
        const Vec3 aside(side == "_l" ? 0.05f : -0.05f, 0, 0);
        members[0].push_back({at("pelvis") + aside, at("spine_03") + aside + Vec3(0, 0.08f, 0), 0.115f, 0.105f});
        members.push_back({{at("upperarm" + side), at("lowerarm" + side), 0.052f, 0.042f},
                           {at("lowerarm" + side), at("hand" + side), 0.042f, 0.03f},
                           {at("hand" + side), at("middle_03" + side), 0.03f, 0.025f}});
        members.push_back({{at("thigh" + side), at("calf" + side), 0.078f, 0.058f},
                           {at("calf" + side), at("foot" + side), 0.058f, 0.042f},
                           {at("foot" + side), at("ball_end" + side), 0.042f, 0.028f}});
    }
    const auto field = [&](const Vec3& point) {
        const float x = point.x(), y = point.y(), z = point.z();
        float sum = extra ? expf(-extra(x, y, z) / 0.008f) : 0;
        for (const auto& bones : members) {
            float least = 0.5f;
            for (const Bone& bone : bones) least = fminf(least, bone.distance(x, y, z));
            sum += expf(-least / 0.008f);
        }
        return -0.008f * logf(sum);
    };
    const float depth = extra ? 0.4f : 0.16f;
    Box box(Vec3(-depth, -0.1f, -depth), Vec3(depth, 1.8f, depth));
    for (const Joint& joint : skeleton.joints)
        box.extend(joint.position + Vec3(0.08f, 0, 0.08f)).extend(joint.position - Vec3(0.08f, 0, 0.08f));
    return {std::make_shared<Scene>(sceneOf(isosurface(field, box, cell), "scan")), skeleton};
}

const Rig& relaxed() {
    static const Rig rig = scanOf(standing(84, 0.04f));
    return rig;
}

Shape shapeOf(const Rig& rig) {
    return *buildShape(*rig.scene);
}

Rig cut(const Rig& rig) {
    return *separate(rig, shapeOf(rig));
}

Rig bound(Rig rig) {
    rig.weights = std::make_shared<Weights>(*bindSkin(networks, *rig.scene, shapeOf(rig), rig.skeleton));
    return rig;
}

Rig withScene(Rig rig, const std::function<void(Scene&)>& change) {
    Scene scene = *rig.scene;
    change(scene);
    rig.scene = std::make_shared<Scene>(std::move(scene));
    return rig;
}

std::string freedLimbs(const Rig& rig) {
    std::set<std::string> limbs;
    for (const Cut& each : rig.parts ? rig.parts->cuts : std::vector<Cut>{})
        limbs.insert(rig.parts->list[each.parts[0]].limb);
    return listed({limbs.begin(), limbs.end()});
}

const std::string armsAndLegs = "thigh_l, upperarm_l, upperarm_r";

bool keepsTheArtistsVertices(const Scene& before, const Scene& after) {
    return std::ranges::equal(before.meshes, after.meshes, [](const Mesh& a, const Mesh& b) {
        return std::equal(a.positions.begin(), a.positions.end(), b.positions.begin());
    });
}

/// The faces of `mesh` that `wanted` picks by their first corner's place, over all of its vertices.
Mesh withFaces(Mesh mesh, const std::function<bool(const Vec3&)>& wanted) {
    std::vector<int> corners;
    for (const Triangle& face : triangulated(mesh))
        if (wanted(mesh.positions[face[0]])) corners.insert(corners.end(), face.begin(), face.end());
    mesh.corners = corners;
    return mesh;
}

} // namespace

class SeparateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fusedLimbsComeApart_data() {
        QTest::addColumn<float>("cell");
        QTest::newRow("coarse") << 0.026f;
        QTest::newRow("so fine that binding simplifies it") << 0.0105f;
    }

    void fusedLimbsComeApart() {
        QFETCH(float, cell);
        const Rig whole = scanOf(standing(84, 0.04f), {}, cell), apart = bound(cut(whole));
        QCOMPARE(firstFlaw(apart), std::string());
        QCOMPARE(freedLimbs(apart), armsAndLegs);
        QVERIFY(keepsTheArtistsVertices(*whole.scene, *apart.scene));
        QCOMPARE(cli::flawsOf(*apart.scene).openEdges, 0);
        QCOMPARE(cli::flawsOf(*apart.scene).flippedEdges, 0);
        VERIFY_BELOW(webbingOf(apart).share, 0.01);

        const auto rest = flattened(*apart.scene).positions;
        const auto reach =
            deformed(rest, *apart.weights, skinningTransforms(apart.skeleton, testPoses(apart.skeleton)[2]));
        for (size_t vertex = 0; vertex < rest.size(); ++vertex)
            if (apart.parts->of(static_cast<int>(vertex)).limb.empty() && rest[vertex].y() < 1.2f)
                VERIFY_BELOW((reach[vertex] - rest[vertex]).norm(), 0.01);
        QCOMPARE(cut(apart).scene, apart.scene);
    }

    void webbingIsPutInWords() {
        const Webbing webbing = webbingOf(bound(relaxed()));
        VERIFY_BELOW(0.05, webbing.share);
        QVERIFY(std::ranges::any_of(wordsFor(webbing), [](const Message& words) {
            return words.text().find("left arm") != std::string::npos;
        }));
        QVERIFY(wordsFor(webbingOf(bound(cut(relaxed())))).empty());
    }

    void placementMakesNoDifference() {
        const Affine away = Eigen::Translation3f(300, -20, 50) * turn(Vec3::UnitX(), pi / 2) * Eigen::Scaling(100.0f);
        const Rig apart = bound(cut(transformed(relaxed(), away)));
        QCOMPARE(freedLimbs(apart), armsAndLegs);
        VERIFY_BELOW(webbingOf(apart).share, 0.01);
    }

    void aHandLeavesItsHip() {
        Skeleton skeleton = standing(45, 0.2f);
        Pose pose(skeleton.size());
        const Joint& elbow = skeleton.joints[skeleton.findRole("lowerarm_l")];
        pose[skeleton.findRole("lowerarm_l")].rotation =
            elbow.orientation.conjugate() * turn(Vec3::UnitZ(), radians(-75)) * elbow.orientation;
        const Rig whole = scanOf(posed(skeleton, pose)), apart = bound(cut(whole));
        QCOMPARE(freedLimbs(apart), std::string("upperarm_l"));
        QCOMPARE(cli::flawsOf(*apart.scene).openEdges, 0);
        VERIFY_BELOW(0.02, webbingOf(bound(whole)).share);
        VERIFY_BELOW(webbingOf(apart).share, 0.01);
    }

    void aBaseIsCutAtTheSoles() {
        const auto slab = [](float x, float y, float z) {
            return std::max(std::abs(y + 0.02f) - 0.04f, std::hypot(x, z) - 0.35f);
        };
        const Rig apart = cut(scanOf(standing(45, 0.17f), slab));
        QCOMPARE(cli::flawsOf(*apart.scene).pieces, 2);
        QCOMPARE(cli::flawsOf(*apart.scene).openEdges, 0);
        const auto& positions = apart.scene->meshes[0].positions;
        for (int vertex = 0; vertex < countOf(positions); ++vertex)
            if (std::abs(positions[vertex].y() - 0.03f) > 0.03f)
                QCOMPARE(apart.parts->of(vertex).kind == PartKind::Still, positions[vertex].y() < 0);
    }

    void whatIsNoContactIsLeftAlone() {
        const Solid skirt = [](float x, float y, float z) {
            return std::max(std::abs(y - 0.7f) - 0.3f, std::hypot(x, z) - 0.16f - 0.25f * (1 - y));
        };
        const Solid membrane = [](float x, float y, float z) {
            return std::max({std::abs(z) - 0.012f, y + std::abs(x) - 1.62f, 1.02f - y});
        };
        for (const Solid& extra : {Solid(), skirt, membrane}) {
            const Rig free = scanOf(standing(45, 0.17f), extra);
            const Rig after = cut(free);
            QCOMPARE(after.scene, free.scene);
            QVERIFY(!after.parts);
        }
    }

    void softPartsAreSparedUnlessTheUserAsks() {
        Rig robed = relaxed();
        Parts parts{{Part{}, Part{PartKind::Soft}}};
        for (const Vec3& at : robed.scene->meshes[0].positions)
            parts.ofVertex.push_back(at.y() < 0.9f && std::abs(at.x()) < 0.1f);
        robed.parts = std::make_shared<Parts>(parts);
        const Rig apart = cut(robed);
        QCOMPARE(freedLimbs(apart), std::string("upperarm_l, upperarm_r"));
        const auto asked = withCutAt(apart, shapeOf(apart), {0, 0.5f, 0.05f});
        VERIFY_OK(asked);
        QVERIFY(asked->parts->cuts.back().byUser);
        QVERIFY(asked->parts->list[asked->parts->cuts.back().parts[0]].limb.starts_with("thigh"));
        QVERIFY(!withCutAt(apart, shapeOf(apart), {0, 1.75f, 0}));
    }

    void aCutCanBeClosedAgain() {
        Rig rig = bound(cut(relaxed()));
        while (!rig.parts->cuts.empty()) {
            const auto mended = withoutCut(rig, 0);
            VERIFY_OK(mended);
            rig = *mended;
            QCOMPARE(firstFlaw(rig), std::string());
            QCOMPARE(cli::flawsOf(*rig.scene).openEdges, 0);
        }
        QVERIFY(keepsTheArtistsVertices(*relaxed().scene, *rig.scene));
        VERIFY_BELOW(0.05, webbingOf(bound(rig)).share);
    }

    void lidsLookLikeTheirOwnSide() {
        // Two charts, far apart in the texture: the front and the back. The left arm is red, and a morph widens all.
        const Rig dressed = withScene(relaxed(), [](Scene& scene) {
            const Mesh whole = scene.meshes[0];
            Mesh mesh{.name = "dressed", .uvSets = {{}}};
            std::vector<Vec3> offsets;
            const auto normals = vertexNormals(flattened(scene));
            for (const Triangle& face : triangulated(whole))
                for (const int vertex : face) {
                    const Vec3& at = whole.positions[vertex];
                    mesh.corners.push_back(countOf(mesh.positions));
                    mesh.positions.push_back(at), mesh.normals.push_back(normals[vertex]);
                    mesh.uvSets[0].emplace_back((whole.positions[face[0]].z() > 0 ? 0.15f : 0.85f) + at.x() / 4,
                                                at.y() / 2);
                    mesh.colours.emplace_back(at.x() > 0.17f ? 1 : 0, 0, 0, 1);
                    offsets.emplace_back(0.1f * at.y(), 0, 0);
                }
            mesh.morphTargets.push_back({"lean", sparseOffsets(offsets)});
            scene.meshes[0] = mesh;
        });
        const Rig apart = cut(dressed);
        QCOMPARE(firstFlaw(apart), std::string());
        QCOMPARE(cli::flawsOf(*apart.scene).openEdges, 0);
        const Mesh& mesh = apart.scene->meshes[0];
        for (const Triangle& face : triangulated(mesh))
            for (const int vertex : face) {
                VERIFY_BELOW(std::abs(mesh.uvSets[0][vertex].x() - mesh.uvSets[0][face[0]].x()), 0.1);
                VERIFY_BELOW(std::abs(mesh.normals[vertex].norm() - 1), 1e-3);
                VERIFY_BELOW(
                    std::abs(offsetOf(mesh.morphTargets[0].offsets, vertex).x() - 0.1f * mesh.positions[vertex].y()),
                    0.01);
            }
        std::array<Vec2, 2> reds{Vec2::Zero(), Vec2::Zero()};
        for (const Cut& each : apart.parts->cuts)
            for (const int vertex : each.lids)
                if (mesh.positions[vertex].x() > 0.1f)
                    reds[apart.parts->of(vertex).limb == "upperarm_l"] += Vec2(mesh.colours[vertex].x(), 1);
        VERIFY_BELOW(reds[0].x() / reds[0].y(), 0.2);
        VERIFY_BELOW(0.8, reds[1].x() / reds[1].y());
    }

    void dirtyMeshesAreCutToo_data() {
        QTest::addColumn<QString>("flaw");
        for (const char* flaw : {"quads", "two meshes", "holes", "flipped faces", "inside out", "doubled faces"})
            QTest::newRow(flaw) << flaw;
    }

    void dirtyMeshesAreCutToo() {
        QFETCH(QString, flaw);
        const Rig dirty = withScene(relaxed(), [&](Scene& scene) {
            Mesh& mesh = scene.meshes[0];
            const auto faces = triangulated(mesh);
            Random random(1);
            if (flaw == "holes") {
                mesh = withFaces(mesh, [&](const Vec3&) { return !random.chance(0.02f); });
            } else if (flaw == "two meshes") {
                scene.meshes = {withFaces(mesh, [](const Vec3& at) { return at.y() > 1.1f; }),
                                withFaces(mesh, [](const Vec3& at) { return at.y() <= 1.1f; })};
            } else if (flaw == "quads") {
                mesh.corners.clear();
                for (size_t face = 0; face < faces.size(); face += 2) {
                    mesh.corners.insert(mesh.corners.end(),
                                        {faces[face][0], faces[face][1], faces[face][2], faces[face + 1][2]});
                    mesh.faceEnds.push_back(countOf(mesh.corners));
                }
            } else {
                for (size_t face = 0; face < faces.size(); ++face)
                    if (flaw == "inside out" || (flaw == "flipped faces" && random.chance(0.1f)))
                        std::swap(mesh.corners[3 * face], mesh.corners[3 * face + 1]);
                    else if (flaw == "doubled faces" && random.chance(0.1f))
                        mesh.corners.insert(mesh.corners.end(), faces[face].begin(), faces[face].end());
            }
        });
        const Rig apart = bound(cut(dirty));
        QCOMPARE(firstFlaw(apart), std::string());
        QCOMPARE(freedLimbs(apart), armsAndLegs);
        QVERIFY(keepsTheArtistsVertices(*dirty.scene, *apart.scene));
        if (flaw != "holes") QCOMPARE(cli::flawsOf(*apart.scene).openEdges, 0);
        VERIFY_BELOW(webbingOf(apart).share, 0.015);
    }

    void aTurnedHeadAndALiftedLegAreStraightened() {
        Skeleton skeleton = standing(60, 0.17f);
        Pose pose(skeleton.size());
        for (const auto& [role, by] : {std::pair{"thigh_l", turn(Vec3::UnitX(), -0.7f)},
                                       {"calf_l", turn(Vec3::UnitX(), 1.1f)},
                                       {"spine_02", turn(Vec3::UnitY(), -0.25f)}}) {
            const Quat& axes = skeleton.joints[skeleton.findRole(role)].orientation;
            pose[skeleton.findRole(role)].rotation = axes.conjugate() * by * axes;
        }
        skeleton = posed(skeleton, pose);
        const Vec3 skull(0, 1.66f, 0.01f), nose = skull + 0.1f * (turn(Vec3::UnitY(), 0.6f) * Vec3::UnitZ());
        const Rig scan = scanOf(skeleton, [snout = Bone(skull, nose, 0.05f, 0.05f)](float x, float y, float z) {
            return snout.distance(x, y, z);
        });
        const auto [framed, straight] = straightened(skeleton, shapeOf(scan), 0);
        const auto moves = skinningTransforms(framed, straight);
        VERIFY_BELOW(std::abs((moves[framed.findRole("head")].linear() * (nose - skull)).normalized().x()), 0.12);
        const Skeleton after = posed(framed, straight);
        VERIFY_BELOW(std::abs((after.joints[after.findRole("head")].orientation * Vec3::UnitZ()).x()), 0.05);
        for (const std::string role : {"hand", "upperarm", "foot"}) {
            const Vec3 left = after.joints[after.findRole(role + "_l")].position;
            const Vec3 right = after.joints[after.findRole(role + "_r")].position;
            VERIFY_BELOW((left - Vec3(-right.x(), right.y(), right.z())).norm(), 0.02);
        }
    }
};

QTEST_GUILESS_MAIN(SeparateTest)
#include "separate_test.moc"
