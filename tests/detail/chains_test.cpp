#include "core/geometry/primitives.h"
#include "core/model/humanoid.h"
#include "core/model/parts.h"
#include "core/model/scene_shape.h"
#include "core/rigging/detail/chains.h"
#include "core/rigging/skin/bind.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "tests/support/networks.h"

using namespace marrow;

namespace {

/// A sheet around the upright axis, between two bearings (0 is behind) and from one height and radius to another.
TriangleMesh sheet(float fromDegrees, float toDegrees, const Vec2& top, const Vec2& bottom) {
    constexpr int cuts = 12;
    TriangleMesh mesh;
    for (int row = 0; row <= cuts; ++row) {
        for (int column = 0; column <= cuts; ++column) {
            const Vec2 ring = top + (bottom - top) * row / cuts;
            const float bearing = radians(fromDegrees + (toDegrees - fromDegrees) * column / cuts);
            const int at = countOf(mesh.positions);
            mesh.positions.emplace_back(ring.y() * std::sin(bearing), ring.x(), -ring.y() * std::cos(bearing));
            if (row == 0 || column == 0) continue;
            mesh.triangles.push_back({at, at - cuts - 2, at - 1});
            mesh.triangles.push_back({at, at - cuts - 1, at - cuts - 2});
        }
    }
    return mesh;
}

TriangleMesh pairOf(const Vec3& root, const Vec3& tip, float radius) {
    TriangleMesh mesh = capsuleMesh(root, tip, radius, radius / 2);
    append(mesh, capsuleMesh({-root.x(), root.y(), root.z()}, {-tip.x(), tip.y(), tip.z()}, radius, radius / 2));
    return mesh;
}

/// Its last vertex is at its free end.
TriangleMesh partOf(const QString& kind) {
    if (kind == "hair") return sheet(-70, 70, {1.72f, 0.09f}, {1.2f, 0.15f});
    if (kind == "skirt") return sheet(-180, 180, {1.02f, 0.17f}, {0.5f, 0.33f});
    if (kind == "cape") return sheet(-60, 60, {1.45f, 0.15f}, {0.5f, 0.38f});
    if (kind == "tail") return capsuleMesh({0, 0.95f, -0.08f}, {0, 0.7f, -0.6f}, 0.03f, 0.015f);
    if (kind == "ear") return pairOf({0.05f, 1.7f, 0}, {0.12f, 1.95f, 0}, 0.02f);
    if (kind == "wing") return pairOf({0.06f, 1.35f, -0.08f}, {0.6f, 1.6f, -0.4f}, 0.025f);
    if (kind == "extra") return capsuleMesh({0, 1.25f, 0.08f}, {0, 1.15f, 0.45f}, 0.02f, 0.015f);
    return {};
}

struct Dressed {
    Rig rig;
    Shape shape;
    int bodyVertices = 0;
    Vec3 tip;

    explicit Dressed(const QString& kind) {
        const Figure figure = capsuleHumanoid(20);
        TriangleMesh mesh = flattened(figure.scene);
        bodyVertices = countOf(mesh.positions);
        append(mesh, partOf(kind));
        tip = mesh.positions.back();
        rig = {.scene = std::make_shared<Scene>(sceneOf(mesh, "dressed")), .skeleton = figure.skeleton};
        auto parts = std::make_shared<Parts>();
        parts->list = {{}, {.kind = PartKind::Soft, .role = kind.toStdString()}};
        parts->ofVertex.resize(bodyVertices, 0);
        parts->ofVertex.resize(mesh.positions.size(), 1);
        rig.parts = parts;
        shape = *buildShape(*rig.scene, {.maxCells = 400'000});
        rig.weights = std::make_shared<Weights>(
            *bindSkin(networks, *rig.scene, shape, rig.skeleton, {.method = SkinMethod::Heat}));
    }
};

int chainCount(const Skeleton& skeleton) {
    const auto added = std::span(skeleton.joints).subspan(standardHumanoid().size());
    return static_cast<int>(std::ranges::count(added, JointKind::End, &Joint::kind));
}

} // namespace

class ChainsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void partGetsChainsAndTheBodyKeepsItsRig_data() {
        QTest::addColumn<int>("chains");
        QTest::addColumn<QString>("role");
        QTest::newRow("hair") << 3 << "hair_01";
        QTest::newRow("skirt") << 6 << "skirt_c_02_r";
        QTest::newRow("cape") << 3 << "cape_03_l";
        QTest::newRow("tail") << 1 << "tail_end";
        QTest::newRow("ear") << 2 << "ear_01_l";
        QTest::newRow("wing") << 2 << "wing_02_r";
    }

    void partGetsChainsAndTheBodyKeepsItsRig() {
        QFETCH(int, chains);
        QFETCH(QString, role);
        const std::string kind = QTest::currentDataTag();
        const Dressed dressed(kind.c_str());
        const auto rig = addHangingChains(networks, dressed.rig, dressed.shape);
        VERIFY_OK(rig);
        QCOMPARE(firstFlaw(*rig), "");
        QCOMPARE(chainCount(rig->skeleton), chains);
        QVERIFY(rig->skeleton.findRole(role.toStdString()) >= 0);
        const int own = dressed.rig.skeleton.size();
        for (int index = 0; index < rig->skeleton.size(); ++index) {
            const Joint& joint = rig->skeleton.joints[index];
            if (index < own) {
                const Joint& before = dressed.rig.skeleton.joints[index];
                QVERIFY(joint.name == before.name && joint.frame().matrix() == before.frame().matrix());
            } else {
                QVERIFY(joint.role.starts_with(kind) && rig->skeleton.findRole(mirroredRole(joint.role)) >= 0);
                QCOMPARE(rig->skeleton.find(joint.name), index);
                VERIFY_BELOW(dressed.shape.rays.nearest(joint.position).distance, 0.035);
            }
        }
        for (int vertex = 0; vertex < dressed.bodyVertices; ++vertex)
            QVERIFY(std::ranges::equal(rig->weights->of(vertex), dressed.rig.weights->of(vertex)));
        for (const auto& [joint, weight] : rig->weights->of(rig->weights->vertexCount() - 1))
            QVERIFY(joint >= own || weight < 0.01f);

        QCOMPARE(addHangingChains(networks, *rig, dressed.shape)->skeleton.size(), rig->skeleton.size());
    }

    void bareBodyGetsNone() {
        const Dressed bare("");
        QCOMPARE(addHangingChains(networks, bare.rig, bare.shape)->skeleton.size(), bare.rig.skeleton.size());
        const auto clicked = addChainAt(networks, bare.rig, bare.shape, {0, 1.2f, 0.12f});
        QVERIFY(!clicked && clicked.error().problem == Problem::Unsuitable);
    }

    void clickTakesOnlyThatPart() {
        const Dressed eared("ear");
        const auto rig = addChainAt(networks, eared.rig, eared.shape, eared.tip);
        VERIFY_OK(rig);
        QCOMPARE(chainCount(rig->skeleton), 1);
        QCOMPARE(rig->skeleton.joints.back().role, "ear_end_r");
        QVERIFY(!addChainAt(networks, *rig, eared.shape, eared.tip));
    }

    void clickTakesWhatIsNotRecognised() {
        const Dressed odd("extra");
        QCOMPARE(chainCount(addHangingChains(networks, odd.rig, odd.shape)->skeleton), 0);
        const auto rig = addChainAt(networks, odd.rig, odd.shape, odd.tip);
        VERIFY_OK(rig);
        QCOMPARE(rig->skeleton.joints.back().role, "extra_end");
        VERIFY_BELOW((rig->skeleton.joints.back().position - odd.tip).norm(), 0.04);
    }

    void takenNameIsNotUsedAgain() {
        Dressed tailed("tail");
        tailed.rig.skeleton.joints[0].name = "tail_02";
        QCOMPARE(addHangingChains(networks, tailed.rig, tailed.shape)->skeleton.joints.back().name, "tail_a_end");
        tailed.rig.weights = nullptr;
        QCOMPARE(chainCount(addHangingChains(networks, tailed.rig, tailed.shape)->skeleton), 1);
        tailed.rig.skeleton = {};
        QVERIFY(!addHangingChains(networks, tailed.rig, tailed.shape));
    }
};

QTEST_APPLESS_MAIN(ChainsTest)
#include "chains_test.moc"
