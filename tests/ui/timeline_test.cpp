#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "ui/document/workspace.h"
#include "ui/panels/timeline_panel.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QSlider>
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

        panel.findChild<QSlider*>()->setValue(5);
        panel.findChild<QSlider*>()->setValue(30);
        QVERIFY(!workspace.player.playing());
        const Rig rig = workspace.document.rig();
        const int thigh = rig.skeleton.findRole("thigh_l");
        QVERIFY(workspace.document.pose().at(thigh).rotation.isApprox(
            poseAt(*rig.clips[0], rig.skeleton.size(), 0.5f)[thigh].rotation));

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
};

} // namespace marrow

QTEST_MAIN(marrow::TimelineTest)
#include "timeline_test.moc"
