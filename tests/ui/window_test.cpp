#include "core/base/random.h"
#include "core/edit/limbs.h"
#include "core/edit/mirror.h"
#include "core/edit/posing.h"
#include "core/geometry/point_index.h"
#include "core/geometry/primitives.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "core/model/parts.h"
#include "core/pipeline/rigging.h"
#include "core/pipeline/sample.h"
#include "core/rigging/face/landmarks.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "tests/ui/window_driver.h"
#include "ui/steps/body_diagram.h"
#include "ui/window/application.h"
#include "ui/window/languages.h"

#include <QAbstractSpinBox>
#include <QAction>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSlider>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeWidget>
#include <QUndoStack>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>
#include <cstdio>
#include <fstream>
#include <thread>

using namespace marrow;

namespace {

/// A rigged figure that needs no network.
void openFigure(WindowDriver& user) {
    const Figure figure = capsuleHumanoid();
    user.document().reset({std::make_shared<Scene>(figure.scene), figure.skeleton, nullptr, {}, BodyKind::Humanoid},
                          {});
    user.document().skinOptions.method = SkinMethod::Heat;
    user.document().apply("Bind", {user.document().rig(), WeightsAre::Stale});
    user.window.viewport().lookFrom(Viewpoint::Front);
    user.settle();
}

Vec3 positionOf(const Skeleton& skeleton, const char* role) {
    return skeleton.joints.at(skeleton.findRole(role)).position;
}

/// The vertex that shows at that place in the viewport.
int vertexAt(WindowDriver& user, QPoint place) {
    Editor& editor = user.window.editor();
    waitUntil([&] { return editor.surface() != nullptr; });
    return editor.surface()->vertexAt(
        editor.hit(user.window.viewport().camera().rayAt(Vec2(place.x(), place.y()))).value());
}

void lasso(WindowDriver& user, const QRect& box) {
    user.press(box.topLeft());
    for (const QPoint& corner : {box.topRight(), box.bottomRight(), box.bottomLeft()}) user.hover(corner);
    user.release(box.bottomLeft());
}

QStringList shownSteps(const MainWindow& window) {
    QStringList steps;
    for (const auto* button : window.findChildren<QToolButton*>())
        if (button->property("step").toBool() && button->isVisible()) steps << button->text();
    return steps;
}

/// One bare skin, Z up and in millimetres.
QString writtenScan(const QString& file) {
    const TriangleMesh scan = flattened(sampleCharacter());
    std::ofstream text(pathOf(file));
    for (const Vec3& at : scan.positions)
        text << "v " << 1000 * at.x() << ' ' << -1000 * at.z() << ' ' << 1000 * at.y() << '\n';
    for (const auto& [a, b, c] : scan.triangles) text << "f " << a + 1 << ' ' << b + 1 << ' ' << c + 1 << '\n';
    return file;
}

QString failureIn(const MainWindow& window) {
    const auto* banner = window.findChild<QWidget*>("banner");
    return banner->isVisible() ? banner->findChild<QLabel*>()->text() : QString();
}

void answer(WindowDriver& user, const char* question, QMessageBox::StandardButton button) {
    user.click(static_cast<QMessageBox*>(user.dialog(question))->button(button));
}

/// Renames the pelvis "edit 1", "edit 2" and so on, and saves each, until it is killed. It prints what is safe.
int editUntilKilled(const QString& project) {
    Workspace workspace;
    Editor editor(workspace);
    Autosave autosave(editor);
    autosave.setInterval(std::chrono::milliseconds(1));
    QWidget parent;
    ProjectFiles files(editor, parent);
    const Figure figure = capsuleHumanoid();
    workspace.document.reset({std::make_shared<Scene>(figure.scene), figure.skeleton}, project);
    std::vector<int> copied;
    QObject::connect(&workspace.jobs, &Jobs::changed, &parent, [&] {
        if (workspace.jobs.running("autosave")) copied.push_back(workspace.document.edition());
    });
    for (int edit = 1; edit < 10'000; ++edit) {
        workspace.document.apply("Edit",
                                 {withJointRenamed(workspace.document.rig(), 1, "edit " + std::to_string(edit))});
        if (!project.isEmpty()) files.save();
        const auto copiedThis = [&] { return !copied.empty() && copied.back() == workspace.document.edition(); };
        waitUntil([&] {
            return (project.isEmpty() ? copiedThis() : !workspace.document.modified()) && workspace.jobs.idle();
        });
        std::printf("%d\n", edit);
        std::fflush(stdout);
    }
    return 1;
}

/// Returns the last edit that the process reported as safe.
int killWhileEditing(const QString& project, int microseconds) {
    QProcess child;
    child.start(QCoreApplication::applicationFilePath(), {"--edit", project});
    child.waitForReadyRead(120'000);
    std::this_thread::sleep_for(std::chrono::microseconds(microseconds));
    child.kill();
    child.waitForFinished();
    return child.readAll().trimmed().split('\n').last().toInt();
}

int editIn(const Rig& rig) {
    return QString::fromStdString(rig.skeleton.joints.at(1).name).mid(5).toInt();
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private Q_SLOTS:
    void cleanup() {
        QSettings().clear();
        installLanguage("en");
    }

    void fromOpenToExport() {
        VERIFY_OK(writeRig({std::make_shared<Scene>(sampleCharacter())}, pathOf(folder_.filePath("character.glb"))));
        WindowDriver user;
        user.use("open");
        user.answerWith(folder_.filePath("character.glb"));
        QVERIFY(user.settle() && user.document().hasMesh());
        user.use("rig");
        QVERIFY(user.window.findChild<QWidget*>("cancelJob")->isVisible());
        QVERIFY(user.settle());
        QCOMPARE(failureIn(user.window), QString());
        QCOMPARE(user.document().rig().kind, BodyKind::Humanoid);

        // An elbow, a fifth of the way to the wrist; its mirror follows.
        user.key(Qt::Key_1);
        const Rig found = user.document().rig();
        const QPoint elbow = user.placeOf("lowerarm_l"), target = elbow + (user.placeOf("hand_l") - elbow) / 5;
        user.drag(elbow, target);
        const Skeleton dragged = user.skeleton();
        VERIFY_BELOW((user.placeOf("lowerarm_l") - target).manhattanLength(), 3);
        const Vec3 shift = positionOf(dragged, "lowerarm_l") - positionOf(found.skeleton, "lowerarm_l");
        QVERIFY(shift.norm() > 0.03f);
        VERIFY_BELOW((positionOf(dragged, "lowerarm_r") - positionOf(found.skeleton, "lowerarm_r") -
                      shift.cwiseProduct(Vec3(-1, 1, 1)))
                         .norm(),
                     0.015);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(positionOf(user.skeleton(), "lowerarm_r"), positionOf(found.skeleton, "lowerarm_r"));
        user.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(positionOf(user.skeleton(), "lowerarm_r"), positionOf(dragged, "lowerarm_r"));
        QVERIFY(user.settle() && *user.document().rig().weights != *found.weights);

        // The forearm's weight on the thigh, where no binder would put it.
        user.use("weight-mode");
        user.use("brush-replace");
        QVERIFY(user.settle());
        const QPoint thigh = (user.placeOf("thigh_l") + user.placeOf("calf_l")) / 2;
        user.drag(thigh - QPoint(0, 15), thigh + QPoint(0, 15));
        const auto hit = user.window.editor().hit(user.window.viewport().camera().rayAt(Vec2(thigh.x(), thigh.y())));
        const int vertex = user.window.editor().surface()->vertexAt(hit.value());
        const Vec3 paintedPlace = user.window.editor().surface()->mesh().positions[vertex];
        VERIFY_BELOW(std::abs(user.document().rig().weights->of(vertex, dragged.findRole("lowerarm_l")) - 0.5f), 0.01);
        QCOMPARE(user.document().undoStack().count(), 3);

        user.use("save");
        user.answerWith(folder_.filePath("work.marrow"));
        QVERIFY(user.settle() && !user.document().modified());
        WindowDriver again;
        again.drop(folder_.filePath("work.marrow"));
        QVERIFY(again.settle() && again.document().hasSkeleton());
        QVERIFY(again.window.findChild<QAction*>("turn-around")->isEnabled());
        // The paint outlasts a rebinding in the reopened project.
        again.key(Qt::Key_1);
        again.drag(again.placeOf("calf_l"), again.placeOf("calf_l") + QPoint(0, 8));
        QVERIFY(again.document().modified());
        again.exportTo(folder_.filePath("out.fbx"));
        QVERIFY(again.settle());

        const auto exported = readRig(pathOf(folder_.filePath("out.fbx")));
        VERIFY_OK(exported);
        const int joint = exported->skeleton.find("lowerarm_l");
        VERIFY_BELOW((exported->skeleton.joints.at(joint).position - positionOf(dragged, "lowerarm_l")).norm(), 1e-4);
        VERIFY_BELOW(std::abs(exported->weights->of(
                                  PointIndex(flattened(*exported->scene).positions).nearest(paintedPlace), joint) -
                              0.5f),
                     0.01);
    }

    void aScanBecomesAnFbxForUnrealInFourActions() {
        const QString scan = writtenScan(folder_.filePath("four.obj"));
        WindowDriver user;
        user.drop(scan);
        QVERIFY(user.settle());
        QCOMPARE(shownSteps(user.window), QStringList{"Model"});
        user.click("target-unreal");
        user.click("rigButton");
        QVERIFY(user.settle());
        QVERIFY(shownSteps(user.window).contains("Skin") && shownSteps(user.window).contains("Export"));
        user.click("exportButton");
        QVERIFY(user.settle());
        QCOMPARE(failureIn(user.window), QString());
        const auto written = readRig(pathOf(folder_.filePath("four_rigged.fbx")));
        VERIFY_OK(written);
        QVERIFY(written->weights && written->skeleton.find("ik_hand_gun") >= 0);

        // The file of an earlier run is not replaced unseen.
        WindowDriver later;
        later.document().reset(user.document().rig(), scan);
        const auto time = std::filesystem::last_write_time(pathOf(folder_.filePath("four_rigged.fbx")));
        later.click("exportButton");
        later.click("exportButton");
        QVERIFY(later.settle() && later.window.step() == Step::Export);
        QVERIFY(time == std::filesystem::last_write_time(pathOf(folder_.filePath("four_rigged.fbx"))));
    }

    void aFaceIsRiggedTriedAndCorrected() {
        WindowDriver user;
        const auto body = rigCharacter(user.window.workspace().networks, {std::make_shared<Scene>(sampleCharacter())},
                                       {.kind = BodyKind::Humanoid, .detail = 1, .skin = {.method = SkinMethod::Heat}});
        VERIFY_OK(body);
        user.document().reset(body->rig, {});
        user.use("step-cloth");
        user.use("rigFace");
        QVERIFY(user.settle() && user.document().rig().face);

        auto* slider = user.window.findChild<QSlider*>("eyeBlinkLeft");
        QVERIFY(slider->isVisible());
        slider->setValue(100);
        QCOMPARE(user.document().expression().at("eyeBlinkLeft"), 1.0f);
        user.use("playTalk");
        QVERIFY(user.window.workspace().player.playing());
        user.use("neutralFace");
        QCOMPARE(slider->value(), 0);

        const Stage& stage = user.window.workspace().stage;
        user.use("gazeTarget");
        const QPoint target = user.placeOf(stage.handles().at(0).position);
        user.drag(target, target + QPoint(150, 0));
        VERIFY_BELOW(0.1, user.document().expression().at("eyeLookOutLeft"));

        user.use("editLandmarks");
        QVERIFY(user.settle() && waitUntil([&] { return user.window.editor().surface() != nullptr; }));
        const auto corner = [&] { return user.document().rig().face->landmarks[face::MouthCorner]; };
        const Vec3 before = corner();
        user.drag(user.placeOf(before), user.placeOf(before + Vec3(0.008f, 0, 0)));
        QVERIFY(user.settle());
        VERIFY_BELOW(0.004, corner().x() - before.x());
        user.document().undoStack().undo();
        QVERIFY(corner() == before && stage.handles()[face::MouthCorner].position == before);
        user.use("removeFace");
        QCOMPARE(vertexCount(*user.document().rig().scene), vertexCount(*body->rig.scene));
    }

    void aStyledScanTakesFiveAndTheStyleStaysInForce() {
        QSettings().setValue("export/preset", "unreal");
        WindowDriver user;
        openFigure(user);
        Rig example = user.document().rig();
        for (Joint& joint : example.skeleton.joints) joint.name = "Studio_" + joint.name;
        VERIFY_OK(writeRig(example, pathOf(folder_.filePath("studio.fbx"))));
        user.document().reset({}, {});

        user.drop(writtenScan(folder_.filePath("five.obj")));
        QVERIFY(user.settle());
        user.click("target-my-rig");
        user.answerWith(folder_.filePath("studio.fbx"), "styleDialog");
        QVERIFY(user.settle());
        user.click("rigButton");
        QVERIFY(user.settle());
        user.click("exportButton");
        QVERIFY(user.settle());
        const auto written = readRig(pathOf(folder_.filePath("five_rigged.fbx")));
        VERIFY_OK(written);
        QVERIFY(written->skeleton.find("Studio_hand_l") >= 0 && written->skeleton.find("ik_hand_gun") < 0);

        user.use("save");
        user.answerWith(folder_.filePath("styled.marrow"));
        QVERIFY(user.settle());
        WindowDriver later;
        later.drop(folder_.filePath("styled.marrow"));
        QVERIFY(later.settle());
        later.use("rig");
        QVERIFY(later.settle() && later.document().undoStack().count() == 1);
        QVERIFY(later.skeleton().find("Studio_hand_l") >= 0);
        later.use("step-model");
        later.use("stopStyle");
        QVERIFY(!later.window.workspace().target.style());
    }

    void aFingerIsPickedFromTheDiagramAndMendedInACloseUp() {
        WindowDriver user;
        openFigure(user);
        const Viewport& viewport = user.window.viewport();
        const auto diagrams = user.window.findChildren<QWidget*>("bodyDiagram");
        auto* diagram = static_cast<BodyDiagram*>(*std::ranges::find_if(diagrams, &QWidget::isVisible));
        const auto pick = [&](const char* role, Qt::KeyboardModifiers modifiers) {
            QTest::mouseClick(user.window.windowHandle(), Qt::LeftButton, modifiers,
                              diagram->mapTo(&user.window, diagram->placeOf(role)));
        };
        pick("hand_l", {});
        for (const char* framing : {"frame-selection", "left-hand"}) {
            user.use(framing);
            const QRect picture(0, 0, qRound(viewport.camera().size.x()), viewport.height());
            for (const char* tip : {"thumb_end_l", "middle_end_l", "pinky_end_l", "hand_l"})
                QVERIFY2(picture.adjusted(10, 10, -10, -10).contains(user.placeOf(tip)), tip);
        }
        pick("index_02_l", {});
        pick("index_03_l", Qt::ControlModifier);
        QCOMPARE(user.document().selection().size(), 2U);
        const QPoint other = user.placeOf("index_02_l"), held = user.placeOf("index_03_l");
        user.drag(held, held + QPoint(0, 20));
        VERIFY_BELOW((user.placeOf("index_02_l") - other - QPoint(0, 20)).manhattanLength(), 4);

        user.window.findChild<QSpinBox*>("leftFingers")->stepDown();
        QVERIFY(user.settle() && fingerCount(user.skeleton(), Side::Right) == 4);
        QCOMPARE(firstFlaw(user.document().rig()), std::string());
    }

    void aJointIsDraggedInTheSideView() {
        WindowDriver user;
        openFigure(user);
        const Camera side = sideCamera(user.window.viewport().camera());
        const Vec3 head = positionOf(user.skeleton(), "head");
        const QPoint place(qRound(side.size.x() + side.project(head).x()), qRound(side.project(head).y()));
        user.drag(place, place - QPoint(12, 0));
        const Vec3 shift = positionOf(user.skeleton(), "head") - head;
        QVERIFY(shift.z() > 0.02f && std::abs(shift.x()) < 0.01f);
    }

    void theSkinIsDraggedInAPoseAndALassoIsFlooded() {
        WindowDriver user;
        openFigure(user);
        user.use("step-skin");
        user.document().select(user.skeleton().findRole("lowerarm_l"));
        user.document().setPose(turned(user.skeleton(), {}, user.document().selected(), turn(Vec3::UnitZ(), 1.5f)));
        user.use("frame-selection");
        user.use("drag-skin");
        const QPoint elbow = user.placeOf("lowerarm_l") + QPoint(15, 15);
        const int vertex = vertexAt(user, elbow);
        const Weights before = *user.document().rig().weights;
        const Vec3 start = user.window.editor().posedPositions()[vertex];
        user.drag(elbow, elbow + QPoint(12, -12));
        QCOMPARE(user.document().undoStack().undoText(), "Drag Skin");
        const QPoint moved = user.placeOf(user.window.editor().posedPositions()[vertex]) - user.placeOf(start);
        QVERIFY(QPoint::dotProduct(moved, QPoint(12, -12)) > 0);
        user.use("undo");
        QVERIFY(*user.document().rig().weights == before);

        user.use("reset-pose");
        user.use("frame-all");
        user.use("brush-replace");
        user.window.findChild<QDoubleSpinBox*>("brushStrength")->setValue(1);
        user.use("lasso");
        const QPoint foot = user.placeOf("foot_l");
        lasso(user, QRect(foot - QPoint(25, 60), foot + QPoint(60, 45)));
        const int head = user.skeleton().findRole("head");
        user.document().select(head);
        user.use("flood");
        QVERIFY(user.settle());
        QCOMPARE(user.document().rig().weights->of(vertexAt(user, foot), head), 1.0f);
        QCOMPARE(user.document().rig().weights->of(vertexAt(user, user.placeOf("foot_r")), head), 0.0f);
        user.use("step-skeleton");
        QVERIFY(user.settle() && !user.window.viewport().frames().frame().view.region);
    }

    void aPieceIsTaggedAndHiddenWithUndo() {
        WindowDriver user;
        openFigure(user);
        user.use("step-model");
        const QPoint shin = (user.placeOf("calf_l") + user.placeOf("foot_l")) / 2;
        const int vertex = vertexAt(user, shin);
        const Rig& rig = user.document().rig();
        user.drag(shin, shin);
        user.window.findChild<QComboBox*>("partJoint")->setCurrentText("thigh_r");
        user.use("tag-rigid");
        QVERIFY(user.settle());
        QCOMPARE(rig.parts->of(vertex).kind, PartKind::Rigid);
        QCOMPARE(rig.weights->of(vertex, rig.skeleton.find("thigh_r")), 1.0f);
        const auto shown = [&] { return user.window.viewport().frames().frame().image.pixel(shin); };
        const QRgb coloured = shown();
        QVERIFY(qRed(coloured) > 2 * qBlue(coloured));

        user.drag(shin, shin);
        user.use("hide-region");
        QVERIFY(user.settle() && qRed(shown()) < 90);
        user.use("undo");
        QVERIFY(user.settle() && shown() == coloured);
        user.use("step-animate");
        QVERIFY(user.settle() && shown() != coloured);
        user.use("undo");
        QVERIFY(!rig.parts && rig.weights->of(vertex, rig.skeleton.find("thigh_r")) == 0);
    }

    void theSampleIsOfferedAndRiggingCanBeCancelled() {
        WindowDriver user;
        user.click("sampleCard");
        QVERIFY(user.settle() && user.document().hasMesh());
        const QImage shown = user.window.viewport().frames().frame().image;
        QVERIFY(shown.pixel(shown.rect().center()) != shown.pixel(0, 0));
        user.use("rig");
        user.click(user.window.findChild<QWidget*>("cancelJob"));
        QVERIFY(user.settle() && !user.document().hasSkeleton());
        QCOMPARE(failureIn(user.window), QString());
        user.use("rig"); // The window closes under this one.
    }

    void aRawScanIsStoodUpWithItsWarningsAndCanBeTurnedAround() {
        TriangleMesh scan = flattened(sampleCharacter());
        append(scan, boxMesh({Vec3(3, 0, 0), Vec3(3.2f, 0.2f, 0.2f)}));
        std::ofstream file(pathOf(folder_.filePath("scan #1.OBJ")));
        for (const Vec3& at : scan.positions) // Z up, in millimetres.
            file << "v " << 1000 * at.x() << ' ' << -1000 * at.z() << ' ' << 1000 * at.y() << "\r\n";
        for (const auto& [a, b, c] : scan.triangles) file << "f " << a + 1 << ' ' << b + 1 << ' ' << c + 1 << "\r\n";
        file.close();

        WindowDriver user;
        QString warnings;
        connect(&user.document(), &Document::warned, this, [&](const QString& text) { warnings += text; });
        auto* turn = user.window.findChild<QAction*>("turn-around");
        user.drop(folder_.filePath("scan #1.OBJ"));
        QVERIFY(user.settle() && !turn->isEnabled());
        user.use("rig");
        QVERIFY(user.settle());
        QVERIFY2(warnings.contains("Loose") && warnings.contains("scaled by"), qPrintable(warnings));
        VERIFY_BELOW((positionOf(user.skeleton(), "hand_l") - Vec3(0.565f, 1.055f, 0.02f)).norm(), 0.05);
        VERIFY_BELOW(3, boundsOf(*user.document().rig().scene).max().x());

        user.use("turn-around");
        QVERIFY(user.settle());
        VERIFY_BELOW(boundsOf(*user.document().rig().scene).min().x(), -3);
        VERIFY_BELOW(0.4, positionOf(user.skeleton(), "hand_l").x());
    }

    void theOthersAreSolvedAroundADraggedJoint() {
        WindowDriver user;
        user.use("sample");
        user.settle();
        user.use("rig");
        user.settle();
        user.key(Qt::Key_1);
        user.drag(user.placeOf("hand_l"),
                  user.placeOf("hand_l") + (user.placeOf("lowerarm_l") - user.placeOf("hand_l")) / 4);
        const Skeleton dragged = user.skeleton();
        user.use("solve");
        QVERIFY(user.settle());
        QCOMPARE(user.document().undoStack().undoText(), "Solve Around Pinned Joints");
        QCOMPARE(positionOf(user.skeleton(), "hand_l"), positionOf(dragged, "hand_l"));
        QVERIFY((positionOf(user.skeleton(), "lowerarm_l") - positionOf(dragged, "lowerarm_l")).norm() > 0.001f);
    }

    void arrowsTypedNumbersAndEscapeMoveAJointAsExpected() {
        WindowDriver user;
        openFigure(user);
        const Vec3 knee = positionOf(user.skeleton(), "calf_l");
        const QPoint place = user.placeOf("calf_l");
        user.drag(place, place);
        QCOMPARE(user.document().undoStack().count(), 1); // A click only selects.
        user.drag(place + QPoint(50, 0), place + QPoint(70, 30));
        const Vec3 shift = positionOf(user.skeleton(), "calf_l") - knee;
        QVERIFY(shift.x() > 0.03f && shift.y() == 0 && shift.z() == 0);

        user.press(user.placeOf("calf_l"));
        user.hover(place + QPoint(0, 60));
        QVERIFY(user.document().previewing());
        user.key(Qt::Key_Escape);
        user.release(place + QPoint(0, 60));
        QCOMPARE(positionOf(user.skeleton(), "calf_l"), knee + shift);

        auto* height = user.window.findChild<QDoubleSpinBox*>("jointY");
        height->selectAll();
        QTest::keyClicks(height, "0.4\r");
        QCOMPARE(positionOf(user.skeleton(), "calf_l").y(), 0.4f);
        VERIFY_BELOW(std::abs(positionOf(user.skeleton(), "calf_r").y() - 0.4f), 1e-3);
    }

    void theOutlinerSearchesSelectsAndRenames() {
        WindowDriver user;
        openFigure(user);
        auto* tree = user.window.findChild<QTreeWidget*>("outliner");
        const auto item = [&](const char* name) {
            return tree->findItems(name, Qt::MatchExactly | Qt::MatchRecursive).value(0);
        };
        QTest::keyClicks(user.window.findChild<QLineEdit*>("jointSearch"), "FOOT");
        QVERIFY(item("head")->isHidden() && !item("foot_l")->isHidden() && !item("pelvis")->isHidden());
        tree->setCurrentItem(item("foot_l"));
        QCOMPARE(user.document().selected(), user.skeleton().find("foot_l"));
        tree->editItem(item("foot_l"));
        QTest::keyClicks(tree->findChild<QLineEdit*>(), "<b>foot</b>\r");
        QVERIFY(waitUntil([&] { return item("<b>foot</b>") != nullptr; }));
        const int joints = user.skeleton().size();
        user.use("insert-joint");
        QCOMPARE(user.skeleton().size(), joints + 2);
        user.use("delete-joint");
        QVERIFY(user.settle() && !user.document().weightsStale());
        QCOMPARE(firstFlaw(user.document().rig()), std::string());
    }

    void posingPullsAHandAndLeavesTheBindPoseAlone() {
        WindowDriver user;
        openFigure(user);
        const int edition = user.document().edition();
        const QImage rest = user.window.viewport().frames().frame().image;
        user.key(Qt::Key_W);
        const QPoint target = user.placeOf("hand_l") + QPoint(-70, -60);
        user.drag(user.placeOf("hand_l"), target);
        VERIFY_BELOW((user.placeOf("hand_l") - target).manhattanLength(), 3);
        QVERIFY(user.settle() && user.window.viewport().frames().frame().image != rest);
        user.use("undo");
        QVERIFY(user.document().pose().empty());
        user.use("test-motion");
        QVERIFY(waitUntil([&] { return user.window.workspace().player.seconds() > 0.1f; }));
        user.use("joint-mode");
        QVERIFY(user.settle() && !user.window.workspace().player.playing());
        QCOMPARE(user.window.viewport().frames().frame().image, rest);
        QCOMPARE(user.document().edition(), edition);
    }

    void aPictureThatStaysOnTheGpuLooksTheSame() {
        std::vector<QImage> shots;
        for (const char* way : {"image", "texture"}) {
            qputenv("MARROW_DRAW", way);
            WindowDriver user;
            qputenv("MARROW_DRAW", "image");
            user.window.viewport().setFrontAndSide(true);
            openFigure(user);
            user.drag(user.placeOf("hand_l"), user.placeOf("hand_l") + QPoint(0, -40));
            QVERIFY(user.settle());
            QCOMPARE(user.window.viewport().frames().frame().image.isNull(), !shots.empty());
            QTest::qWait(500); // For the X server to show it.
            const Viewport& view = user.window.viewport();
            const QRect place(view.mapToGlobal(QPoint()), view.size());
            shots.push_back(view.screen()->grabWindow().copy(place).toImage());
        }
        QCOMPARE(shots[0].size(), shots[1].size());
        int differing = 0, bright = 0;
        for (int y = 0; y < shots[0].height(); ++y)
            for (int x = 0; x < shots[0].width(); ++x) {
                differing += std::abs(qGray(shots[0].pixel(x, y)) - qGray(shots[1].pixel(x, y))) > 50;
                bright += qGray(shots[0].pixel(x, y)) > 110;
            }
        VERIFY_BELOW(differing, 0.05 * bright);
    }

    /// Also run under Wayland, at twice the scale.
    void thePictureHasTheScreensPixelsAndIsHitWhereItShows() {
        WindowDriver user;
        user.window.viewport().setFrontAndSide(false);
        openFigure(user);
        const qreal ratio = user.window.devicePixelRatioF();
        if (qEnvironmentVariableIsSet("MARROW_TEST_SCALE"))
            QCOMPARE(ratio, qEnvironmentVariableIntValue("MARROW_TEST_SCALE"));
        const QImage picture = user.window.viewport().frames().frame().image;
        QCOMPARE(picture.size(), user.window.viewport().size() * ratio);
        const QPoint hand = user.placeOf("hand_l"), target = hand + QPoint(-20, -60);
        VERIFY_BELOW(qGray(picture.pixel(target * ratio)) + 30, qGray(picture.pixel(hand * ratio)));
        user.drag(hand, target);
        VERIFY_BELOW((user.placeOf("hand_l") - target).manhattanLength(), 3);
    }

    void bothNavigationStylesWorkAndNothingIsDrawnInVain() {
        WindowDriver user;
        openFigure(user);
        const Camera& camera = user.window.viewport().camera();
        const auto changes = [&](Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
            const Camera before = camera;
            user.drag({100, 100}, {140, 100}, button, modifiers);
            return QString(camera.yaw != before.yaw             ? "orbit"
                           : camera.distance != before.distance ? "zoom"
                           : camera.target != before.target     ? "pan"
                                                                : "");
        };
        QCOMPARE(changes(Qt::MiddleButton, {}), "orbit");
        QCOMPARE(changes(Qt::MiddleButton, Qt::ShiftModifier), "pan");
        QCOMPARE(changes(Qt::MiddleButton, Qt::ControlModifier), "zoom");
        QCOMPARE(changes(Qt::LeftButton, Qt::AltModifier), "orbit");
        QCOMPARE(changes(Qt::MiddleButton, Qt::AltModifier), "pan");
        QCOMPARE(changes(Qt::RightButton, Qt::AltModifier), "zoom");
        user.settle();
        user.hover(user.placeOf("head"));
        QVERIFY(user.window.viewport().frames().settled());
    }

    void aBadProjectLeavesTheDocumentAsItWas() {
        WindowDriver user;
        openFigure(user);
        const Path path = pathOf(folder_.filePath("cut.marrow"));
        VERIFY_OK(writeRig(user.document().rig(), path));
        std::filesystem::resize_file(path, std::filesystem::file_size(path) / 2);
        const int revision = user.document().revision();
        user.drop(textOf(path));
        QVERIFY(user.settle());
        QVERIFY(failureIn(user.window).contains("cut.marrow"));
        QCOMPARE(user.document().revision(), revision);
    }

    void unsavedWorkIsAskedAbout() {
        WindowDriver user;
        openFigure(user);
        user.use("sample");
        answer(user, "unsavedWork", QMessageBox::Cancel);
        QVERIFY(user.settle() && user.document().hasSkeleton());
        QVERIFY(!user.window.close());
        answer(user, "unsavedWork", QMessageBox::Save);
        user.answerWith(folder_.filePath("last"));
        QVERIFY(waitUntil([&] { return !user.window.isVisible(); }));
        VERIFY_OK(readRig(pathOf(folder_.filePath("last.marrow"))));
        QCOMPARE(ProjectFiles::recentFiles(), QStringList{folder_.filePath("last.marrow")});
    }

    void filesOutsideAModelsFoldersAreAskedAbout() {
        QDir(folder_.path()).mkpath("asked/model");
        const Path model = pathOf(folder_.filePath("asked/model/a.obj"));
        VERIFY_OK(writeFile(model, "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl skin\nf 1 2 3\n"));
        VERIFY_OK(writeFile(model.parent_path() / "a.mtl", "newmtl skin\nmap_Kd ../private.png\n"));
        QVERIFY(QImage(1, 1, QImage::Format_RGB32).save(folder_.filePath("asked/private.png")));
        for (const auto button : {QMessageBox::No, QMessageBox::Yes}) {
            WindowDriver user;
            user.window.files().open(textOf(model));
            QVERIFY(static_cast<QMessageBox*>(user.dialog("outsideFiles"))->text().contains("asked/private.png"));
            answer(user, "outsideFiles", button);
            QVERIFY(user.settle());
            QCOMPARE(user.document().rig().scene->images.at(0).bytes.empty(), button == QMessageBox::No);
        }
    }

    void aKillDuringSavingLeavesAWholeProject() {
        Random random(5);
        for (int trial = 0; trial < 4; ++trial) {
            const int safe = killWhileEditing(folder_.filePath("busy.marrow"), random.below(40'000));
            const auto rig = readRig(pathOf(folder_.filePath("busy.marrow")));
            VERIFY_OK(rig);
            QVERIFY(safe > 0 && editIn(*rig) >= safe);
        }
        for (const QString& orphan : Autosave::orphans()) QFile::remove(orphan);
    }

    void aKillBetweenSavesIsRecovered() {
        static_assert(2 * Autosave::usualInterval < std::chrono::minutes(1));
        const int safe = killWhileEditing({}, 30'000);
        QCOMPARE(Autosave::orphans().size(), 1);
        {
            WindowDriver user;
            user.window.files().offerRecovery();
            answer(user, "recovery", QMessageBox::Open);
            QVERIFY(user.settle() && user.document().modified());
            QVERIFY(safe > 0 && editIn(user.document().rig()) >= safe);
            QVERIFY(Autosave::orphans().isEmpty()); // This window owns it now.
        }
        QVERIFY(Autosave::orphans().isEmpty());
    }

    void withoutOpenGlTheWindowSaysSo() {
        QProcess child;
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_XCB_GL_INTEGRATION", "none");
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {"--failure", ""});
        QVERIFY(child.waitForFinished(120'000));
        QCOMPARE(child.exitStatus(), QProcess::NormalExit);
        QVERIFY(child.readAll().contains("OpenGL 3.3"));
    }

    void theLayoutIsRemembered() {
        {
            WindowDriver user;
            user.use("sample");
            user.settle();
            user.click("riggingHeading");
            QVERIFY(user.window.close());
        }
        WindowDriver user;
        const auto* heading = user.window.findChild<QToolButton*>("riggingHeading");
        QVERIFY(heading->isChecked());
        user.use("reset-layout");
        QVERIFY(!heading->isChecked());
    }

    void firstVersionSettingsAreRead() {
        const QSettings stored(MARROW_TESTS_FOLDER "/ui/data/settings_1.conf", QSettings::IniFormat);
        for (const QString& key : stored.allKeys()) QSettings().setValue(key, stored.value(key));
        QCOMPARE(chosenLanguage(), "de");
        QCOMPARE(ProjectFiles::recentFiles(), (QStringList{"/art/hero.marrow", "/art/wolf.glb"}));
    }

    void shortcutsAreUniqueAndControlsAreNamed() {
        WindowDriver user;
        QList<QKeySequence> taken;
        for (const auto* action : user.window.findChildren<QAction*>())
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!keys.isEmpty() && !taken.contains(keys), qPrintable(action->text()));
                taken << keys;
            }
        QList<const QWidget*> labelled;
        for (const auto* label : user.window.findChildren<QLabel*>()) labelled << label->buddy();
        for (const auto* widget : user.window.findChildren<QWidget*>()) {
            const bool field =
                widget->inherits("QComboBox") || widget->inherits("QAbstractSpinBox") || widget->inherits("QSlider");
            QVERIFY2(!field || labelled.contains(widget) || !widget->accessibleName().isEmpty(),
                     widget->metaObject()->className());
        }
    }
};

int main(int argc, char** argv) {
    const QString helper = argc == 3 && QString(argv[1]).startsWith("--") ? argv[1] : "";
    std::optional<QTemporaryDir> home;
    if (helper.isEmpty()) useHome(home.emplace().path());
    const Application application(argc, argv);
    if (helper == "--edit") return editUntilKilled(argv[2]);
    if (helper == "--failure") {
        WindowDriver user;
        user.settle();
        return std::puts(qPrintable(failureIn(user.window))) < 0;
    }
    WindowTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "window_test.moc"
