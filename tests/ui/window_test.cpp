#include "core/base/random.h"
#include "core/edit/mirror.h"
#include "core/geometry/point_index.h"
#include "core/geometry/primitives.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "core/pipeline/sample.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "tests/ui/window_driver.h"
#include "ui/window/application.h"
#include "ui/window/languages.h"

#include <QAbstractSpinBox>
#include <QAction>
#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QTreeWidget>
#include <QUndoStack>
#include <QtTest/qtestkeyboard.h>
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

    void theSampleIsOfferedAndRiggingCanBeCancelled() {
        WindowDriver user;
        for (auto* button : user.window.viewport().findChildren<QPushButton*>())
            if (button->text() == "Try the Sample") user.click(button);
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
        auto* turn = user.window.findChild<QWidget*>("turnAround");
        user.drop(folder_.filePath("scan #1.OBJ"));
        QVERIFY(user.settle() && !turn->isEnabled());
        user.use("rig");
        QVERIFY(user.settle());
        QVERIFY2(warnings.contains("Loose") && warnings.contains("scaled by"), qPrintable(warnings));
        VERIFY_BELOW((positionOf(user.skeleton(), "hand_l") - Vec3(0.565f, 1.055f, 0.02f)).norm(), 0.05);
        VERIFY_BELOW(3, boundsOf(*user.document().rig().scene).max().x());

        user.click(turn);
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
            user.window.findChild<QDockWidget*>("skeleton")->hide();
            QVERIFY(user.window.close());
        }
        WindowDriver user;
        QVERIFY(user.window.findChild<QDockWidget*>("skeleton")->isHidden());
        user.use("reset-layout");
        QVERIFY(user.window.findChild<QDockWidget*>("skeleton")->isVisible());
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
