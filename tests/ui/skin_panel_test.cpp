#include "core/io/write.h"
#include "core/model/deform.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "ui/panels/skin_panel.h"

#include <QAction>
#include <QComboBox>
#include <QTemporaryDir>
#include <QTreeWidget>
#include <QUndoStack>

using namespace marrow;

namespace {

constexpr int patience = 120'000;

Rig meshOf(const Scene& scene) {
    return {std::make_shared<Scene>(scene)};
}

} // namespace

class SkinPanelTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString saved(const Rig& rig, const char* name) {
        const QString file = folder_.filePath(name);
        return writeRig(rig, pathOf(file)) ? file : QString();
    }

private Q_SLOTS:
    void bindsTwistsAndChecks() {
        const Figure figure = capsuleHumanoid();
        Workspace workspace;
        SkinPanel panel(workspace);
        Document& document = workspace.document;
        document.reset(meshOf(figure.scene), "");
        auto *twist = panel.findChild<QAction*>("addTwistJoints"),
             *check = panel.findChild<QAction*>("checkDeformation");
        QVERIFY(!twist->isEnabled() && !check->isEnabled());

        panel.findChild<QComboBox*>("skinInfluences")->setCurrentText("2");
        panel.bindToSkeletonOf(saved({.skeleton = figure.skeleton}, "skeleton.marrow"));
        QTRY_VERIFY_WITH_TIMEOUT(workspace.jobs.idle(), patience);
        QVERIFY(document.rig().weights);
        QCOMPARE(document.rig().weights->slots, 2);

        twist->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(workspace.jobs.idle(), patience);
        QCOMPARE(document.rig().skeleton.size(), figure.skeleton.size() + 8);
        QVERIFY(!twist->isEnabled());

        check->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(workspace.jobs.idle(), patience);
        QVERIFY(check->isChecked() && workspace.stage.overlay().colours);
        QCOMPARE(countOf(*workspace.stage.overlay().colours), vertexCount(figure.scene));
        auto* faults = panel.findChild<QTreeWidget*>();
        faults->setCurrentItem(faults->topLevelItem(0));
        QCOMPARE(QString::fromStdString(document.rig().skeleton.joints.at(document.selected()).name),
                 faults->currentItem()->text(0));

        document.undoStack().undo(); // The map was of another rig.
        QVERIFY(!check->isChecked() && !workspace.stage.overlay().colours && twist->isEnabled());
    }

    void fitsToExamplesAndRefusesOtherMeshes() {
        const Figure arm = straightArm();
        Workspace workspace;
        SkinPanel panel(workspace);
        Document& document = workspace.document;
        document.reset({std::make_shared<Scene>(arm.scene), arm.skeleton}, "");
        panel.bindToSkeletonOf({});
        QTRY_VERIFY_WITH_TIMEOUT(workspace.jobs.idle(), patience);
        QVERIFY(document.rig().weights);

        QString failure;
        connect(&document, &Document::failed, this, [&](const QString& text) { failure = text; });
        panel.fitToExamples({saved(meshOf(capsuleHumanoid().scene), "stranger.marrow")});
        QTRY_VERIFY_WITH_TIMEOUT(workspace.jobs.idle(), patience);
        QVERIFY(failure.contains("stranger") && document.rig().correctives.empty());

        Scene bent = arm.scene;
        const auto moves = skinningTransforms(arm.skeleton, {{}, {turn(Vec3::UnitX(), 1.8f)}});
        bent.meshes[0].positions =
            deformed(bent.meshes[0].positions, *document.rig().weights, moves, Skinning::DualQuaternion);
        panel.fitToExamples({saved(meshOf(bent), "bent.marrow")});
        QTRY_VERIFY_WITH_TIMEOUT(workspace.jobs.idle(), patience);
        QCOMPARE(document.rig().correctives.at(0).morphTarget, std::string("corrective_bent"));
    }
};

QTEST_MAIN(SkinPanelTest)
#include "skin_panel_test.moc"
