#include "core/animation/sampling.h"
#include "core/geometry/primitives.h"
#include "core/io/read.h"
#include "core/model/tissue.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "tests/ui/window_driver.h"
#include "ui/steps/step_panel.h"
#include "ui/window/application.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QUndoStack>

using namespace marrow;

namespace {

/// A rigged figure with a tail, that needs no network.
void openFigure(WindowDriver& user) {
    Figure figure = capsuleHumanoid();
    TriangleMesh mesh = flattened(figure.scene);
    append(mesh, capsuleMesh({0, 0.95f, -0.08f}, {0, 0.95f, -0.6f}, 0.03f, 0.02f));
    auto& joints = figure.skeleton.joints;
    for (int link = 0, parent = figure.skeleton.findRole("pelvis"); link < 4; parent = countOf(joints) - 1, ++link) {
        const std::string name = link < 3 ? numbered("tail", link + 1) : "tail_end";
        joints.push_back({name,
                          parent,
                          {0, 0.95f, -0.15f * static_cast<float>(link + 1)},
                          Quat::Identity(),
                          link < 3 ? JointKind::Deform : JointKind::End,
                          name});
    }
    user.document().reset(
        {std::make_shared<Scene>(sceneOf(mesh, "figure")), figure.skeleton, nullptr, {}, BodyKind::Humanoid}, {});
    user.document().skinOptions.method = SkinMethod::Heat;
    user.document().apply("Bind", {user.document().rig(), WeightsAre::Stale});
    user.window.viewport().lookFrom(Viewpoint::Front);
    user.settle();
}

template <class Widget>
Widget* revealed(WindowDriver& user, const char* name) {
    auto* widget = user.window.findChild<Widget*>(name);
    StepPanel* steps = nullptr;
    for (QWidget* above = widget; !steps; above = above->parentWidget()) steps = dynamic_cast<StepPanel*>(above);
    for (const Panel& panel : steps->panels())
        if (panel.widget->isAncestorOf(widget)) user.window.setStep(panel.step);
    steps->reveal(widget);
    return widget;
}

} // namespace

class FleshWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void musclesArePaintedAndFleshIsFittedShownAndRemoved() {
        WindowDriver user;
        openFigure(user);
        Document& document = user.document();
        const Rig before = document.rig();
        revealed<QSlider>(user, "fleshMuscle")->setValue(80);
        user.use("paint-muscles");
        QVERIFY(waitUntil([&] { return user.window.editor().surface() != nullptr; }));
        QVERIFY(user.window.workspace().stage.overlay().colours);
        const QPoint shoulder = user.placeOf("upperarm_l"), elbow = user.placeOf("lowerarm_l");
        user.drag(shoulder + (elbow - shoulder) / 4, elbow - (elbow - shoulder) / 4);
        QCOMPARE(document.undoStack().undoText(), "Paint Muscles");
        const auto points = flattened(*before.scene).positions;
        std::array<int, 2> stronger{};
        for (int vertex = 0; vertex < countOf(points); ++vertex) {
            if (document.rig().tissue->brushAt(vertex) <= 1) continue;
            QVERIFY(points[vertex].y() > 1.2f);
            ++stronger[points[vertex].x() > 0];
        }
        QVERIFY(stronger[0] > 0 && stronger[1] > 0);
        user.use("paint");
        QVERIFY(!user.window.workspace().stage.overlay().colours);

        revealed<QSpinBox>(user, "fleshHelpers")->setValue(2);
        revealed<QComboBox>(user, "fleshFitAs")->setCurrentIndex(1);
        user.use("fitFlesh");
        QVERIFY(user.settle() && hasFreshFit(document.rig()));
        QVERIFY(document.rig().tissue->options == (FleshOptions{.muscle = 0.8f, .helpers = 2, .enveloping = true}));
        QCOMPARE(user.skeleton().size(), before.skeleton.size() + 2);
        user.use("pose-crouch");
        QVERIFY(user.settle());
        const View& view = user.window.viewport().frames().frame().view;
        QVERIFY(std::ranges::any_of(view.expression, [](const auto& shape) { return std::abs(shape.second) > 0.3f; }));
        QVERIFY(!view.rig.scene->meshes[0].morphTargets.empty() &&
                document.rig().scene->meshes[0].morphTargets.empty());

        user.use("removeFlesh");
        QVERIFY(*document.rig().weights == *before.weights);
        document.undoStack().undo();
        QVERIFY(hasFreshFit(document.rig()));
    }

    void aTailSwingsUntilItRestsAndIsBakedOnExport() {
        WindowDriver user;
        openFigure(user);
        Document& document = user.document();
        const int tail = user.skeleton().findRole("tail_02"), pelvis = user.skeleton().findRole("pelvis");
        const auto swung = [&] { return document.shownPose()[tail].rotation.angularDistance(Quat::Identity()); };
        auto* gravity = revealed<QSlider>(user, "swingGravity");
        Pose pose(user.skeleton().size());
        document.setPose(pose);
        pose[pelvis].rotation = turn(Vec3::UnitY(), 0.8f);
        QTest::qWait(40);
        document.setPose(pose);
        QVERIFY(waitUntil([&] { return swung() > radians(2); }));
        QVERIFY(document.pose()[tail].rotation.vec().isZero(0));
        QVERIFY(waitUntil([&] { return swung() < radians(0.2f); }));

        gravity->setValue(100);
        QCOMPARE(document.undoStack().undoText(), "Change Swing");
        const int root = tail - 1;
        QVERIFY(document.shownPose()[root].rotation.angularDistance(Quat::Identity()) > radians(15));
        user.use("swing");
        QVERIFY(document.shownPose()[root].rotation.vec().isZero(0));

        Rig rig = document.rig();
        rig.clips = {std::make_shared<Clip>(Clip{"turn", {{pelvis, {0, 0.5f}, {{}, pose[pelvis]}}}})};
        document.apply("Add a Clip", {rig});
        user.click(revealed<QWidget>(user, "exportSwing"));
        const QTemporaryDir folder;
        user.exportTo(folder.filePath("swung.glb"));
        QVERIFY(user.settle());
        const auto written = readRig(pathOf(folder.filePath("swung.glb")));
        VERIFY_OK(written);
        const Pose baked = poseAt(*written->clips.at(0), written->skeleton.size(), 0.25f);
        QVERIFY(baked[written->skeleton.find("tail_01")].rotation.angularDistance(Quat::Identity()) > radians(15));
    }
};

int main(int argc, char** argv) {
    const QTemporaryDir home;
    useHome(home.path());
    const Application application(argc, argv);
    FleshWindowTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "flesh_window_test.moc"
