#include "core/model/humanoid.h"
#include "core/rigging/label/label.h"
#include "tests/support/checks.h"
#include "ui/document/workspace.h"
#include "ui/panels/export_panel.h"
#include "ui/panels/label_panel.h"
#include "ui/panels/preset_box.h"

#include <QAction>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTemporaryDir>
#include <QTreeWidget>
#include <QUndoStack>

using namespace marrow;

namespace {

constexpr int patience = 120'000;

Rig bareHumanoid() {
    return {.skeleton = standardHumanoid(), .kind = BodyKind::Humanoid};
}

PresetBox& presetBoxIn(const QWidget& widget, const char* name) {
    return static_cast<PresetBox&>(*widget.findChild<QComboBox*>(name));
}

} // namespace

class ExportPanelsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

private Q_SLOTS:
    void init() {
        QCoreApplication::setOrganizationName("export-panels-test");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
        QSettings().clear();
    }

    void thePanelWritesAndRemembers() {
        {
            Workspace workspace;
            ExportPanel panel(workspace);
            workspace.document.reset(bareHumanoid(), "");
            QCOMPARE(presetBoxIn(panel, "exportPreset").preset(), "game");
            presetBoxIn(panel, "exportPreset").choose("unreal");
            panel.findChild<QLineEdit*>("exportPath")->setText(folder.filePath("hero.glb"));
            for (int time = 0; time < 2; ++time) { // Its own file is replaced without a question.
                QVERIFY(panel.write());
                QTRY_VERIFY_WITH_TIMEOUT(workspace.jobs.idle(), patience);
            }
            QVERIFY(readFile(pathOf(folder.filePath("hero.glb")))->find("ik_hand_gun") != std::string::npos);
        }
        Workspace workspace;
        ExportPanel panel(workspace);
        workspace.document.reset(bareHumanoid(), "");
        QCOMPARE(presetBoxIn(panel, "exportPreset").preset(), "unreal");
        QCOMPARE(panel.file(), folder.filePath("character_rigged.glb"));
        panel.findChild<QLineEdit*>("exportPath")->setText(folder.filePath("hero.glb"));
        QVERIFY(!panel.write());
        panel.show();
        QCOMPARE(panel.buttonText(), "Replace the File");
        QVERIFY(panel.write());
    }

    void thePanelListsProblemsBeforeWriting() {
        Workspace workspace;
        ExportPanel panel(workspace);
        panel.show();
        workspace.document.reset(withRole(bareHumanoid(), standardHumanoid().findRole("foot_r"), ""), "");
        QCOMPARE(presetBoxIn(panel, "exportPreset").preset(), ""); // A joint now has a name of its own.
        panel.findChild<QLineEdit*>("exportPath")->setText(folder.filePath("avatar.vrm"));
        QTRY_VERIFY_WITH_TIMEOUT(workspace.jobs.idle(), patience);
        QVERIFY(panel.findChild<QListWidget*>("exportProblems")->item(0)->text().contains("rightFoot"));
        QVERIFY(panel.blocked() && !panel.write());

        panel.findChild<QComboBox*>("exportFormat")->setCurrentIndex(0);
        QCOMPARE(panel.file(), folder.filePath("avatar.fbx"));
        QVERIFY(!panel.blocked());
        panel.findChild<QLineEdit*>("exportPath")->setText(folder.filePath("nowhere/avatar.fbx"));
        QVERIFY(panel.blocked());
    }

    void theMapIsRecognisedCorrectedAndApplied() {
        Workspace workspace;
        LabelPanel panel(workspace);
        Rig rig{.skeleton = standardHumanoid()};
        for (Joint& joint : rig.skeleton.joints) joint.name = "<b>" + std::exchange(joint.role, "");
        workspace.document.reset(rig, "");
        const auto& map = *panel.findChild<QTreeWidget*>("boneMap");
        const int neck = rig.skeleton.find("<b>neck_01");

        panel.findChild<QAction*>("recogniseBones")->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(map.topLevelItem(neck)->text(1), "neck_01", patience);
        map.topLevelItem(neck)->setText(1, "head");
        QCOMPARE(map.topLevelItem(neck + 1)->text(1), "");
        presetBoxIn(panel, "renamePreset").choose("mixamo");
        QCOMPARE(map.topLevelItem(neck)->text(2), "mixamorig:Head");

        panel.findChild<QAction*>("renameToPreset")->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(workspace.document.rig().skeleton.find("mixamorig:Head"), neck, patience);
        workspace.document.undoStack().undo();
        QCOMPARE(map.topLevelItem(neck)->text(0), "<b>neck_01");
    }
};

QTEST_MAIN(ExportPanelsTest)
#include "export_panels_test.moc"
