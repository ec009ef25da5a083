#include "core/base/random.h"
#include "core/geometry/point_index.h"
#include "core/geometry/primitives.h"
#include "core/geometry/shape.h"
#include "core/geometry/weld.h"
#include "core/model/scene_shape.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"

using namespace marrow;

namespace {

TriangleMesh ball(float radius, int sides = 48) {
    return capsuleMesh({0, 0, 0}, {0, 0, 0}, radius, radius, sides);
}

float enclosedVolume(const TriangleMesh& mesh) {
    float volume = 0;
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle)
        volume += mesh.areaNormal(triangle).dot(mesh.positions[mesh.triangles[triangle][0]]) / 6;
    return volume;
}

TriangleMesh soupOf(const TriangleMesh& mesh) {
    TriangleMesh soup;
    for (const auto& [a, b, c] : mesh.triangles)
        append(soup, {{mesh.positions[a], mesh.positions[b], mesh.positions[c]}, {{0, 1, 2}}});
    return soup;
}

} // namespace

class ShapeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void primitivesAreClosedAndFaceOutward() {
        VERIFY_BELOW(std::abs(enclosedVolume(boxMesh({Vec3(1, 1, 1), Vec3(2, 3, 4)}, 3)) - 6), 1e-4);
        VERIFY_BELOW(std::abs(enclosedVolume(ball(1)) - 4 * pi / 3), 0.05);
        const auto round = isosurface([](const Vec3& at) { return at.norm() - 1; },
                                      {Vec3::Constant(-1.2f), Vec3::Constant(1.2f)}, 0.08f);
        VERIFY_BELOW(std::abs(enclosedVolume(round) - 4 * pi / 3), 0.05);
    }

    void weldingRejoinsATriangleSoup() {
        const TriangleMesh whole = ball(1);
        TriangleMesh soup = soupOf(whole);
        Random random(1);
        for (Vec3& position : soup.positions) position += 4e-7f * random.direction();
        const Welded welded = weld(soup);
        QCOMPARE(welded.mesh.positions.size(), whole.positions.size());
        QCOMPARE(connectedPieces(welded.mesh).count, 1);
    }

    void simplifyingKeepsTheForm() {
        const TriangleMesh light = simplified(ball(1, 500), 5000);
        VERIFY_BELOW(countOf(light.triangles), 6000);
        VERIFY_BELOW(std::abs(enclosedVolume(light) - 4 * pi / 3), 0.05);
    }

    void queriesFindTheNearestThing() {
        const RayCaster rays(boxMesh({Vec3(-1, -1, -1), Vec3(1, 1, 1)}));
        const auto hits = rays.allHits({{0.2f, 0.3f, -5}, {0, 0, 1}});
        QCOMPARE(countOf(hits), 2);
        VERIFY_BELOW(std::abs(hits[1].distance - 6), 1e-5);
        QVERIFY(rays.blocked({0, 0, 0}, {3, 0.1f, 0}) && !rays.blocked({0, 0, 0}, {0.9f, 0, 0}));
        VERIFY_BELOW((rays.nearest({3, 2, 0.5f}).position - Vec3(1, 1, 0.5f)).norm(), 1e-5);

        const std::vector<Vec3> line{{0, 0, 0}, {1, 0, 0}, {10, 0, 0}, {4, 0, 0}};
        QCOMPARE(PointIndex(line).nearest({3, 0, 0}, 2), (std::vector{3, 1}));
        QCOMPARE(PointIndex(line).within({0, 0, 0}, 2), (std::vector{0, 1}));
        QCOMPARE(PointIndex({}).nearest({0, 0, 0}), -1);
        QCOMPARE(farthestPoints(line, 3), (std::vector{0, 2, 3}));
    }

    void aDirtyBallIsStillABall_data() {
        QTest::addColumn<QString>("fault");
        for (const char* fault : {"none", "soup", "flipped faces", "holes", "inner shell", "far away"})
            QTest::newRow(fault) << fault;
    }

    void aDirtyBallIsStillABall() {
        QFETCH(QString, fault);
        TriangleMesh mesh = ball(1);
        Random random(2);
        const Vec3 centre = fault == "far away" ? Vec3(1000, 0, 0) : Vec3(0, 0, 0);
        if (fault == "soup") mesh = soupOf(mesh);
        if (fault == "inner shell") append(mesh, ball(0.6f));
        if (fault == "holes")
            std::erase_if(mesh.triangles, [&](const Triangle& face) {
                return mesh.positions[face[0]].y() < -0.9f || random.chance(0.01f);
            });
        for (Triangle& triangle : mesh.triangles)
            if (fault == "flipped faces" && random.chance(0.5f)) std::swap(triangle[0], triangle[1]);
        for (Vec3& position : mesh.positions) position += centre;

        const auto shape = buildShape(sceneOf(mesh, "ball"), {.maxCells = 150'000});
        VERIFY_OK(shape);
        int wrong = 0;
        for (int probe = 0; probe < 200; ++probe) {
            const float radius = random.uniform(0.1f, 1.05f);
            const Vec3 at = radius * random.direction();
            if (fault == "holes" && (at + Vec3::UnitY()).norm() < 0.75f) continue; // A wide hole's mouth is outside.
            wrong +=
                std::abs(at.norm() - 1) > shape->volume.cell && shape->volume.contains(centre + at) != (at.norm() < 1);
            if (fault != "holes")
                VERIFY_BELOW(std::abs(shape->volume.distance(centre + at) - (at.norm() - 1)), shape->volume.cell);
        }
        VERIFY_BELOW(wrong, fault == "holes" ? 5 : 1);
        int outward = 0;
        for (size_t sample = 0; sample < shape->samples.positions.size(); ++sample)
            outward += (shape->samples.positions[sample] - centre).dot(shape->samples.normals[sample]) > 0.95f;
        VERIFY_BELOW(0.99 * countOf(shape->samples.positions), outward);
    }

    void theGapBetweenLegsIsOutsideAndEveryLimbInside() {
        const Figure figure = capsuleHumanoid(60);
        const auto shape = buildShape(figure.scene);
        VERIFY_OK(shape);
        QVERIFY(!shape->volume.contains({0, 0.7f, 0}));
        for (const char* role : {"pelvis", "head", "lowerarm_l", "hand_r", "calf_l", "ball_r"})
            QVERIFY2(shape->volume.contains(figure.skeleton.joints[figure.skeleton.findRole(role)].position), role);
    }

    void aMovedShapeKeepsItsDistances() {
        const Shape shape =
            *buildShape(capsuleMesh({0.1f, 0, 0}, {0.5f, 0.9f, 0.2f}, 0.2f, 0.1f), {.maxCells = 40'000});
        Random random(3);
        for (int trial = 0; trial < 12; ++trial) {
            Quat turned = trial == 0 ? random.rotation() : Quat::Identity();
            for (int quarter = 0; quarter < trial; ++quarter) turned *= turn(Vec3::Unit(random.below(3)), pi / 2);
            const Affine by = Eigen::Translation3f(1, -2, 3) * Affine(turned.normalized()) * Eigen::Scaling(2.5f);
            const Shape moved = transformed(shape, by);
            for (int probe = 0; probe < 50; ++probe) {
                const Vec3 point = shape.samples.positions[probe] + random.normal3(0.02f);
                VERIFY_BELOW(std::abs(moved.volume.distance(by * point) - 2.5f * shape.volume.distance(point)),
                             (trial == 0 ? 1.5f : 0.01f) * moved.volume.cell);
            }
        }
    }

    void debrisIsLeftOutAndNamed_data() {
        QTest::addColumn<QString>("debris");
        for (const char* word : {"Loose", "pedestal", "figures"}) QTest::newRow(word) << word;
    }

    void debrisIsLeftOutAndNamed() {
        QFETCH(QString, debris);
        Scene scene = capsuleHumanoid().scene;
        const Box body = boundsOf(scene);
        const Scene extra =
            debris == "figures" ? transformed(scene, Eigen::Translation3f(3, 0, 0) * Affine(Eigen::Scaling(0.9f)))
            : debris == "Loose" ? sceneOf(boxMesh({Vec3(4, 0, 0), Vec3(6, 2, 2)}), "cube")
                                : sceneOf(boxMesh({Vec3(-0.5f, -0.1f, -0.5f), Vec3(0.5f, 0, 0.5f)}), "base");
        scene.meshes.push_back(extra.meshes[0]);
        QString warnings;
        const Progress progress({.warned = [&](const Message& warning) { warnings += warning.text().c_str(); }});
        const auto shape = buildShape(scene, {.maxCells = 50'000}, progress);
        VERIFY_OK(shape);
        QVERIFY(shape->bounds.isApprox(body));
        QVERIFY2(warnings.contains(debris), qPrintable(warnings));
        QCOMPARE(shape->vertexOf.back(), -1);
        QCOMPARE(shape->surface.positions[shape->vertexOf[7]], scene.meshes[0].positions[7]);
    }

    void refusesWhatHasNoSurfaceAndStopsWhenAsked() {
        QCOMPARE(buildShape(Scene{}).error().problem, Problem::Unsuitable);
        const TriangleMesh sliver{{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}, {{0, 1, 2}}};
        QCOMPARE(buildShape(sceneOf(sliver, "line")).error().problem, Problem::Unsuitable);
        const Progress impatient({.advanced = [](float) { return false; }});
        QCOMPARE(buildShape(straightArm().scene, {}, impatient).error().problem, Problem::Cancelled);
    }
};

QTEST_APPLESS_MAIN(ShapeTest)
#include "shape_test.moc"
