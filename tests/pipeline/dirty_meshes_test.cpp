#include "tests/support/networks.h"
// Each fault that real meshes have gives the rig of the clean mesh.

#include "core/geometry/outside_views.h"
#include "core/geometry/primitives.h"
#include "core/geometry/weld.h"
#include "core/model/metrics.h"
#include "core/pipeline/rigging.h"
#include "core/pipeline/sample.h"
#include "tests/support/checks.h"
#include "training/humanoid/damage.h"

using namespace marrow;
using namespace humanoid;

namespace {

struct Fault {
    const char* name;
    Scene (*spoil)(TriangleMesh);
    const char* warning = "";
    float tolerance = 0.0175f; ///< Of the limb joints' mean shift, in metres.
};

Scene soup(TriangleMesh mesh) {
    TriangleMesh apart;
    for (const auto& [a, b, c] : mesh.triangles)
        append(apart, {{mesh.positions[a], mesh.positions[b], mesh.positions[c]}, {{0, 1, 2}}});
    return sceneOf(apart, "soup");
}

Scene torn(TriangleMesh mesh) {
    Random random(1);
    tatter(mesh, random);
    const auto [a, b, c] = mesh.triangles.front();
    mesh.triangles.insert(mesh.triangles.end(), {{a, a, b}, {a, b, mesh.triangles[9][0]}, {a, b, c}});
    return sceneOf(mesh, "torn");
}

Scene littered(TriangleMesh mesh) {
    append(mesh, boxMesh({Vec3(3, 0, 0), Vec3(4, 1, 1)}));
    append(mesh, boxMesh({Vec3(0, 5, 0), Vec3(0.01f, 5.01f, 0.01f)}));
    return sceneOf(mesh, "littered");
}

Scene onPedestal(TriangleMesh mesh) {
    append(mesh, boxMesh({Vec3(-0.5f, -0.15f, -0.5f), Vec3(0.5f, 0, 0.5f)}));
    return sceneOf(mesh, "statue");
}

Scene fused(TriangleMesh mesh) {
    for (const float y : {0.2f, 0.35f, 0.5f, 0.65f, 0.8f})
        append(mesh, capsuleMesh({-0.1f, y, 0}, {0.1f, y, 0}, 0.04f, 0.04f));
    Random random(1);
    return sceneOf(scanned(mesh, random), "fused");
}

Scene skirted(TriangleMesh mesh) {
    append(mesh, capsuleMesh({0, 0.42f, 0}, {0, 0.9f, 0}, 0.26f, 0.17f));
    return sceneOf(mesh, "skirted");
}

Scene coarse(TriangleMesh mesh) {
    Random random(1);
    return sceneOf(simplified(weld(scanned(mesh, random)).mesh, 300), "coarse");
}

Scene cloud(TriangleMesh mesh) {
    return {{{"cloud", sampleOuterSurface(mesh, OutsideViews(mesh, boundsOf(mesh.positions), 256), 20'000).positions}}};
}

constexpr std::array faults{Fault{"every triangle apart", soup},
                            Fault{"holes, flipped, doubled and flat faces", torn},
                            Fault{"a stray cube and a speck", littered, "Loose"},
                            Fault{"a pedestal", onPedestal, "pedestal"},
                            Fault{"fused legs in a lumpy skin", fused, "", 0.035f},
                            Fault{"a long skirt", skirted, "", 0.035f},
                            Fault{"300 triangles", coarse, "", 0.035f},
                            Fault{"points without normals", cloud}};

/// Where the mesh was, so that two rigs can be compared.
Result<Rigged> riggedInPlace(Scene scene, const Progress& progress = {}) {
    return rigCharacter(networks, {.scene = std::make_shared<Scene>(std::move(scene))}, {.keepPlacement = true},
                        progress);
}

} // namespace

class DirtyMeshesTest : public QObject {
    Q_OBJECT

    const TriangleMesh clean_ = weld(flattened(sampleCharacter())).mesh;
    Skeleton skeleton_;

private Q_SLOTS:
    void initTestCase() {
        const auto rigged = riggedInPlace(sceneOf(clean_, "clean"));
        VERIFY_OK(rigged);
        skeleton_ = rigged->rig.skeleton;
    }

    void getTheCleanMeshsRig_data() {
        QTest::addColumn<int>("row");
        for (int row = 0; row < countOf(faults); ++row) QTest::newRow(faults[row].name) << row;
    }

    void getTheCleanMeshsRig() {
        QFETCH(int, row);
        QString warnings;
        const Progress noting({.warned = [&](const Message& warning) { warnings += warning.text().c_str(); }});
        const auto rigged = riggedInPlace(faults[row].spoil(clean_), noting);
        VERIFY_OK(rigged);
        QCOMPARE(firstFlaw(rigged->rig), std::string{});
        QCOMPARE(rigged->rig.kind, BodyKind::Humanoid);
        VERIFY_BELOW(*limbError(rigged->rig.skeleton, skeleton_), faults[row].tolerance);
        QVERIFY2(warnings.contains(faults[row].warning), qPrintable(warnings));
    }
};

QTEST_APPLESS_MAIN(DirtyMeshesTest)
#include "dirty_meshes_test.moc"
