#include "core/geometry/outside_views.h"
#include "core/geometry/primitives.h"
#include "core/model/scene_shape.h"
#include "tests/support/checks.h"

using namespace marrow;

class CloudTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCloudGetsItsSurfaceAndColours_data() {
        QTest::addColumn<bool>("withNormals");
        QTest::newRow("with normals") << true;
        QTest::newRow("without") << false;
    }

    void aCloudGetsItsSurfaceAndColours() {
        QFETCH(bool, withNormals);
        const Vec3 bottom(5, 0, 0), top(5, 1, 0);
        const TriangleMesh tube = capsuleMesh(bottom, top, 0.2f, 0.2f, 48);
        const SurfaceSamples samples =
            sampleOuterSurface(tube, OutsideViews(tube, boundsOf(tube.positions), 128), 3000);
        Scene cloud{{{"cloud", samples.positions, withNormals ? samples.normals : std::vector<Vec3>{}}}};
        for (const Vec3& point : samples.positions)
            cloud.meshes[0].colours.emplace_back(point.y() > 0.5f ? 1 : 0, 0, 0, 1);
        QVERIFY(isPointCloud(cloud));

        const auto scene = surfaceOfCloud(cloud);
        VERIFY_OK(scene);
        const Mesh& mesh = scene->meshes[0];
        VERIFY_BELOW(std::abs(boundsOf(*scene).sizes().y() - 1.4f), 0.03);
        for (size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            const Vec3& at = mesh.positions[vertex];
            VERIFY_BELOW(std::abs(distanceToSegment(at, bottom, top) - 0.2f), 0.015);
            VERIFY_BELOW(0, mesh.normals[vertex].dot(at - (bottom + top) / 2));
            if (std::abs(at.y() - 0.5f) > 0.08f) QCOMPARE(mesh.colours[vertex].x(), at.y() > 0.5f ? 1.0f : 0.0f);
        }
    }

    void tooFewPointsAreRefused() {
        QCOMPARE(surfaceOfCloud({{{"cloud", {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}}}}).error().problem, Problem::Unsuitable);
    }
};

QTEST_APPLESS_MAIN(CloudTest)
#include "cloud_test.moc"
