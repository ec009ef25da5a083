#include "core/geometry/primitives.h"
#include "core/model/image.h"
#include "core/model/morph.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "ui/render/display_mesh.h"
#include "ui/render/picture.h"
#include "ui/render/renderer.h"

#include <QGuiApplication>
#include <QProcess>
#include <QTemporaryDir>

using namespace marrow;

namespace {

/// The tube, blended from "upper" to "lower" around the elbow, and coloured by its bind position.
Rig colouredArm(int slots = 4) {
    Figure arm = straightArm();
    Mesh& mesh = arm.scene.meshes[0];
    Weights weights(countOf(mesh.positions), slots);
    for (int vertex = 0; const Vec3& position : mesh.positions) {
        const float lower = std::clamp((position.x() - 0.15f) / 0.3f, 0.0f, 1.0f);
        Influence row[] = {{0, 1 - lower}, {1, lower}};
        weights.set(vertex++, row);
        mesh.colours.emplace_back(lower, 0.5f + 9 * position.y(), 0.5f + 9 * position.z(), 1);
    }
    return {std::make_shared<Scene>(arm.scene), arm.skeleton, std::make_shared<Weights>(weights)};
}

View viewOf(const Rig& rig, const Box& box = Box(Vec3(-0.1f, -0.4f, -0.1f), Vec3(0.7f, 0.4f, 0.1f))) {
    View view{rig};
    view.camera.size = {400, 400};
    view.camera.lookFrom(Viewpoint::Front);
    view.camera.frame(box);
    view.look.floor = false;
    return view;
}

int differenceOf(QRgb a, QRgb b) {
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

int differingPixels(const QImage& a, const QImage& b) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x) count += differenceOf(a.pixel(x, y), b.pixel(x, y)) > 6;
    return count;
}

int coveredPixels(const QImage& image, int column) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) count += differenceOf(image.pixel(column, y), image.pixel(0, 0)) > 3;
    return count;
}

} // namespace

class RenderTest : public QObject {
    Q_OBJECT

    QImage draw(const View& view, Quality quality = Quality::Draft) {
        auto image = renderer_.draw(view, 1, quality);
        if (!image) qFatal("%s", image.error().message.text().c_str());
        return *image;
    }

    Renderer renderer_;

private Q_SLOTS:
    void shadersMatchTheReference_data() {
        QTest::addColumn<bool>("dual");
        QTest::addColumn<int>("slots");
        QTest::addColumn<int>("joints");
        for (const bool dual : {false, true})
            for (const auto& [slots, joints] : {std::pair(2, 3), {4, 3}, {8, 3}, {12, 3}, {11, 3}, {4, 900}})
                QTest::addRow("dual %d, %d slots, %d joints", dual, slots, joints) << dual << slots << joints;
    }

    void shadersMatchTheReference() {
        QFETCH(bool, dual);
        QFETCH(int, slots);
        QFETCH(int, joints);
        // With every normal facing the camera, the lights cannot tell the two pictures apart; only positions can.
        Rig rig = colouredArm(slots);
        Scene flat = *rig.scene;
        flat.meshes[0].normals.assign(flat.meshes[0].positions.size(), Vec3::UnitZ());
        std::vector<Vec3> morphed = flat.meshes[0].positions;
        for (const auto& [name, weight, axis] : {std::tuple("set", 0.7f, 0), {"resting", 0.4f, 1}}) {
            std::vector<Vec3> offsets;
            for (const Vec3& position : flat.meshes[0].positions)
                offsets.emplace_back(Vec3::Unit(axis) * std::max(0.0f, 0.05f * std::sin(12 * position.x())));
            const MorphTarget target{name, sparseOffsets(offsets), axis == 0 ? 0 : weight};
            addMorph(morphed, flat.meshes[0].morphTargets.emplace_back(target), weight);
        }
        rig.scene = std::make_shared<Scene>(flat);
        flat.meshes[0].morphTargets.clear();
        rig.skeleton.joints.resize(joints, Joint(rig.skeleton.joints.back()));
        View view = viewOf(rig);
        view.expression["set"] = 0.7f;
        view.look.skinning = dual ? Skinning::DualQuaternion : Skinning::Linear;
        view.pose.resize(joints);
        for (const int joint : {0, 1}) {
            const Quat axes = rig.skeleton.joints[joint].orientation;
            view.pose[joint].rotation = axes.conjugate() * turn(Vec3::UnitZ(), joint == 0 ? -0.5f : 1.9f) * axes;
        }
        view.pose[1].translation = {0.01f, 0.02f, -0.01f};
        view.pose[0].scale = {1.1f, 1.1f, 1.1f};
        const auto reference = [&](Skinning skinning) {
            Scene moved = flat;
            moved.meshes[0].positions =
                deformed(morphed, *rig.weights, skinningTransforms(rig.skeleton, view.pose), skinning);
            return draw(viewOf({std::make_shared<Scene>(moved)}));
        };
        const QImage shaded = draw(view);
        VERIFY_BELOW(differingPixels(shaded, reference(view.look.skinning)), 5);
        QVERIFY(differingPixels(shaded, reference(dual ? Skinning::Linear : Skinning::DualQuaternion)) > 300);
    }

    void aTwistCollapsesLinearBlendingButNotDualQuaternions() {
        View view = viewOf(colouredArm());
        const int elbow = qRound(view.camera.project({0.3f, 0, 0}).x());
        const int girth = coveredPixels(draw(view), elbow);
        QVERIFY(girth > 40);
        const Quat axes = view.rig.skeleton.joints[1].orientation;
        view.pose = {{}, {axes.conjugate() * turn(Vec3::UnitX(), pi) * axes}};
        view.look.split = true;
        const QImage both = draw(view);
        QCOMPARE(both.width(), 800);
        VERIFY_BELOW(coveredPixels(both, elbow), 0.15 * girth);
        VERIFY_BELOW(std::abs(coveredPixels(both, 400 + elbow) - girth), 0.06 * girth);
    }

    void texturesAreUpright() {
        Scene scene = sceneOf({{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}, {{0, 1, 2}, {0, 2, 3}}}, "card");
        scene.meshes[0].uvSets = {{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
        scene.meshes[0].faceMaterials = {0, 0};
        scene.images = {{"red over blue", "image/png", encodePng({1, 2, {255, 0, 0, 255, 0, 0, 255, 255}})}};
        scene.materials.emplace_back().baseColourMap.image = 0;
        const QImage image = draw(viewOf({std::make_shared<Scene>(scene)}, boundsOf(scene)), Quality::Final);
        QVERIFY(qRed(image.pixel(200, 110)) > 3 * qBlue(image.pixel(200, 110)));
        QVERIFY(qBlue(image.pixel(200, 290)) > 3 * qRed(image.pixel(200, 290)));
    }

    void everyMapOfAMaterialShows() {
        Scene card = sceneOf({{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}, {{0, 1, 2}, {0, 2, 3}}}, "card");
        card.meshes[0].uvSets = {{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
        card.meshes[0].faceMaterials = {0, 0};
        const auto shown = [&](Material material, Texture Material::*map, std::vector<std::uint8_t> texel) {
            Scene scene = card;
            scene.images = {{"map", "image/png", encodePng({1, 1, std::move(texel)})}};
            (material.*map).image = 0;
            scene.materials = {material};
            return draw(viewOf({std::make_shared<Scene>(scene)}, boundsOf(scene))).pixel(200, 200);
        };
        Material glowing, metal;
        glowing.baseColour = {0, 0, 0, 1}, glowing.emission = {1, 1, 1};
        metal.metallic = 1;
        const QRgb glow = shown(glowing, &Material::emissionMap, {0, 200, 0, 255});
        QVERIFY(qGreen(glow) > 190 && qRed(glow) < 60);
        // The key light is up on the left, and a normal map's green points up.
        const auto tilted = [&](std::uint8_t right, std::uint8_t up) {
            return qGray(shown({}, &Material::normalMap, {right, up, 200, 255}));
        };
        QVERIFY(tilted(128, 220) > tilted(128, 36) + 30 && tilted(36, 128) > tilted(220, 128) + 10);
        QVERIFY(differenceOf(shown(metal, &Material::metallicRoughnessMap, {0, 60, 255, 255}),
                             shown(metal, &Material::metallicRoughnessMap, {0, 255, 0, 255})) > 30);
        QVERIFY(qGray(shown({}, &Material::occlusionMap, {0, 0, 0, 255})) + 10 <
                qGray(shown({}, &Material::occlusionMap, {255, 255, 255, 255})));
    }

    void everyLookDiffersAndComesBack() {
        const View plain = viewOf(colouredArm());
        std::vector<QImage> images{draw(plain)};
        for (const Look& look : {Look{Shading::Solid}, Look{Shading::XRay}, Look{Shading::Wireframe},
                                 Look{.weights = WeightColours::OneJoint}, Look{.weights = WeightColours::AllJoints}}) {
            View view = plain;
            view.look = look;
            view.joint = 1;
            const QImage image = draw(view);
            for (const QImage& earlier : images) QVERIFY(differingPixels(image, earlier) > 1000);
            images.push_back(image);
        }
        QCOMPARE(draw(plain), images[0]);
    }

    void aHeavyMeshHasALightCopyOfTheSameOutline() {
        const Scene scene = sceneOf(capsuleMesh({0, 0, 0}, {0.6f, 0, 0}, 0.1f, 0.1f, 200, 500), "scan");
        const DisplayMesh mesh = displayMeshOf(scene);
        QVERIFY(mesh.batches[0].full.count > 3 * lightTriangles);
        VERIFY_BELOW(mesh.batches[0].light.count, 2 * lightTriangles);
        const View view = viewOf({std::make_shared<Scene>(scene)});
        const int full = coveredPixels(draw(view, Quality::Final), 200);
        QVERIFY(full > 80);
        VERIFY_BELOW(std::abs(coveredPixels(draw(view), 200) - full), 4);
    }

    void theCameraAgreesWithItself() {
        for (const Viewpoint viewpoint : {Viewpoint::ThreeQuarter, Viewpoint::Left, Viewpoint::Top}) {
            Camera camera{.size = {640, 480}};
            camera.lookFrom(viewpoint);
            const Vec3 point(0.3f, 1.4f, -0.2f);
            const Vec2 place = camera.project(point);
            const Ray ray = camera.rayAt(place);
            VERIFY_BELOW((point - ray.origin).cross(ray.direction).norm(), 1e-4);
            const Vec4 clip = camera.toClip() * (camera.toEye() * point).homogeneous();
            VERIFY_BELOW((place - Vec2(320 + 320 * clip.x() / clip.w(), 240 - 240 * clip.y() / clip.w())).norm(), 0.01);
        }
    }

    void aPictureNeedsNoDisplay() {
        const QTemporaryDir folder;
        QProcess child;
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        child.setProcessEnvironment(environment);
        child.setProcessChannelMode(QProcess::ForwardedChannels);
        child.start(QCoreApplication::applicationFilePath(), {"--picture", folder.filePath("arm.png")});
        QVERIFY(child.waitForFinished(120'000));
        QCOMPARE(child.exitStatus(), QProcess::NormalExit);
        QCOMPARE(child.exitCode(), 0);
        const QImage image(folder.filePath("arm.png"));
        QCOMPARE(image.size(), QSize(900, 900));
        QVERIFY(coveredPixels(image, 450) > 100);
    }
};

int main(int argc, char** argv) {
    if (argc == 3 && std::string_view(argv[1]) == "--picture") return renderPicture(colouredArm(), {}, argv[2]) ? 0 : 1;
    Renderer::prepare();
    const QGuiApplication application(argc, argv);
    RenderTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "render_test.moc"
