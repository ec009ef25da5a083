#include "core/animation/stock_clips.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "ui/document/workspace.h"
#include "ui/panels/clip_library_panel.h"
#include "ui/panels/timeline_panel.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListView>
#include <QSettings>
#include <QSlider>
#include <QTemporaryDir>
#include <QUndoStack>
#include <QtTest/qsignalspy.h>

namespace marrow {

class TimelineTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static Rig humanoid() {
        const Figure figure = capsuleHumanoid();
        return {
            .scene = std::make_shared<Scene>(figure.scene), .skeleton = figure.skeleton, .kind = BodyKind::Humanoid};
    }

private Q_SLOTS:
    void playScrubAndUndo() {
        Workspace workspace;
        TimelinePanel panel(workspace);
        auto* play = panel.findChild<QAction*>("playClip");
        QVERIFY(!play->isEnabled());
        workspace.document.reset(humanoid(), {});
        play->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(workspace.player.playing(), patience);
        QCOMPARE(panel.findChild<QComboBox*>()->currentText(), "walk");
        QVERIFY(play->isChecked());
        QCOMPARE(play->text(), "Pause");

        panel.findChild<QSlider*>()->setValue(5);
        panel.findChild<QSlider*>()->setValue(30);
        QVERIFY(!workspace.player.playing());
        const Rig rig = workspace.document.rig();
        const int thigh = rig.skeleton.findRole("thigh_l");
        QVERIFY(workspace.document.pose().at(thigh).rotation.isApprox(
            poseAt(*rig.clips[0], rig.skeleton.size(), 0.5f)[thigh].rotation));

        QCOMPARE(play->text(), "Play Clip");
        panel.findChild<QAction*>("nextFrame")->trigger();
        QCOMPARE(workspace.player.seconds(), 16 / 30.0f);
        for (int step = 0; step < 17; ++step) panel.findChild<QAction*>("previousFrame")->trigger();
        QCOMPARE(workspace.player.seconds(), rig.clips[0]->duration());
        panel.findChild<QAction*>("nextFrame")->trigger();
        QCOMPARE(workspace.player.seconds(), 0.0f);

        workspace.document.undoStack().undo();
        QVERIFY(workspace.document.rig().clips.empty() && !workspace.player.clip());
        QCOMPARE(panel.findChild<QComboBox*>()->count(), 1);
    }

    void clipsAreAddedAndRemovedAndABadFileChangesNothing() {
        Workspace workspace;
        TimelinePanel panel(workspace);
        workspace.document.reset(humanoid(), {});
        panel.findChild<QAction*>("waveClip")->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(workspace.document.rig().clips.size(), 1U, patience);
        QSignalSpy failures(&workspace.document, &Document::failed);
        panel.addClips("/no/such/clip.bvh");
        QTRY_COMPARE_WITH_TIMEOUT(failures.size(), 1, patience);
        QCOMPARE(workspace.document.rig().clips.size(), 1U);
        panel.findChild<QAction*>("removeClip")->trigger();
        QVERIFY(workspace.document.rig().clips.empty() && workspace.document.pose().empty());
    }

    void aCreaturePlaysAClipThatSuitsIt() {
        Rig snake{.kind = BodyKind::Creature};
        for (const char* role : {"pelvis", "spine_01", "spine_02", "head"}) {
            const int index = snake.skeleton.size();
            snake.skeleton.joints.push_back(
                {role, index - 1, Vec3i(0, 0, index).cast<float>(), Quat::Identity(), JointKind::Deform, role});
        }
        Workspace workspace;
        TimelinePanel panel(workspace);
        workspace.document.reset(snake, {});
        QVERIFY(!panel.findChild<QAction*>("walkClip")->isVisible());
        panel.findChild<QAction*>("playClip")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(workspace.player.playing(), patience);
        QCOMPARE(workspace.player.clip()->name, "slither");
    }

    void theLibraryListsSearchesAddsAndExports() {
        const QTemporaryDir folder, out;
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
        QVERIFY(QDir(folder.path()).mkdir("moves"));
        Rig two = humanoid();
        for (const char* name : {"sit", "wave"}) {
            Clip clip = *stockClip(name);
            clip.name = std::string("my <b>") + name;
            two.clips.push_back(std::make_shared<Clip>(std::move(clip)));
        }
        VERIFY_OK(writeRig(two, pathOf(folder.filePath("moves/two.marrow"))));
        VERIFY_OK(writeRig(humanoid(), pathOf(folder.filePath("still.marrow"))));
        VERIFY_OK(writeFile(pathOf(folder.filePath("broken.BVH")), "HIERARCHY"));

        Workspace workspace;
        QSignalSpy warnings(&workspace.document, &Document::warned), failures(&workspace.document, &Document::failed);
        ClipLibraryPanel(workspace).addFolder(folder.path());
        ClipLibraryPanel panel(workspace);
        panel.show();
        workspace.document.reset(humanoid(), {}); // It stops the reading, which must go on.
        auto* list = panel.findChild<QListView*>("clipLibrary");
        auto* search = panel.findChild<QLineEdit*>("clipSearch");
        search->setText("MY <b>");
        QTRY_COMPARE_WITH_TIMEOUT(list->model()->rowCount(), 2, patience);
        search->clear();
        QTRY_COMPARE_WITH_TIMEOUT(list->model()->rowCount(), countOf(stockClipNames) + 4, patience);
        QCOMPARE(warnings.size() + failures.size(), 0);
        const QImage still = list->grab().toImage();
        QTRY_VERIFY_WITH_TIMEOUT(list->grab().toImage() != still, patience);

        search->setText("moves");
        list->selectAll();
        for (int round = 0; round < 2; ++round) {
            panel.exportTo(out.path());
            QTRY_VERIFY_WITH_TIMEOUT(workspace.jobs.idle(), patience);
        }
        QCOMPARE(QDir(out.path()).entryList(QDir::Files).size(), 4);
        const auto written = readRig(pathOf(out.filePath("character@my__b_wave.fbx")));
        VERIFY_OK(written);
        QCOMPARE(written->clips.size(), 1U);

        panel.findChild<QDoubleSpinBox*>("clipSpeed")->setValue(2);
        panel.findChild<QAction*>("addChosenClips")->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(workspace.document.rig().clips.size(), 2U, patience);
        QCOMPARE(workspace.document.rig().clips[1]->duration(), 1.5f);
        QCOMPARE(workspace.document.undoStack().count(), 1);
    }
};

} // namespace marrow

QTEST_MAIN(marrow::TimelineTest)
#include "timeline_test.moc"
