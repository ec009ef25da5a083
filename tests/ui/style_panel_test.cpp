#include "core/geometry/primitives.h"
#include "core/io/write.h"
#include "core/model/scene_shape.h"
#include "core/rigging/skin/bind.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "tests/support/networks.h"
#include "ui/panels/chain_panel.h"
#include "ui/panels/style_panel.h"

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QRadioButton>
#include <QSignalSpy>
#include <QSlider>
#include <QTemporaryDir>
#include <QUndoStack>

using namespace marrow;

namespace {

constexpr int patience = 240'000;

Rig rigOf(const Figure& figure) {
    Rig rig{.scene = std::make_shared<Scene>(figure.scene), .skeleton = figure.skeleton, .kind = BodyKind::Humanoid};
    const auto shape = buildShape(figure.scene, {.maxCells = 200'000});
    rig.weights = std::make_shared<Weights>(
        *bindSkin(networks, figure.scene, *shape, figure.skeleton, {.method = SkinMethod::Heat}));
    return rig;
}

void trigger(const QWidget& panel, const char* action) {
    panel.findChild<QAction*>(action)->trigger();
}

Vec3 placeOf(const Document& document, std::string_view role) {
    const Skeleton& skeleton = document.rig().skeleton;
    return skeleton.joints.at(skeleton.findRole(role)).position;
}

} // namespace

class StylePanelTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString example_ = folder_.filePath("<b>studio.glb"), library_ = folder_.filePath("library");
    const Rig character_ = rigOf(capsuleHumanoid(40));

private Q_SLOTS:
    void initTestCase() {
        Figure figure = capsuleHumanoid(0);
        for (Joint& joint : figure.skeleton.joints) {
            joint.name = "Studio_" + joint.name;
            if (joint.role.starts_with("calf")) joint.position.y() += 0.08f;
        }
        VERIFY_OK(writeRig(rigOf(figure), pathOf(example_)));
    }

    void droppedExampleIsShownAppliedUndoneAndKept() {
        Workspace workspace;
        Document& document = workspace.document;
        Rig rig = character_;
        rig.skeleton.joints[rig.skeleton.findRole("calf_r")].pinned = true;
        document.reset(rig, {});
        const Vec3 left = placeOf(document, "calf_l"), right = placeOf(document, "calf_r");
        StylePanel panel(workspace, library_);

        panel.findChild<QAbstractButton*>("compareStyle")->click();
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(example_)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QApplication::sendEvent(&panel, &enter);
        QApplication::sendEvent(&panel, &drop);
        const Overlay& overlay = workspace.stage.overlay();
        QTRY_VERIFY_WITH_TIMEOUT(overlay.companion, patience);
        QCOMPARE(countOf(*overlay.colours), vertexCount(*rig.scene));
        QVERIFY(overlay.ghosts.find("Studio_calf_l") >= 0);

        trigger(panel, "applyStyle");
        QTRY_VERIFY_WITH_TIMEOUT(document.rig().skeleton.find("Studio_calf_l") >= 0, patience);
        QCOMPARE(firstFlaw(document.rig()), "");
        VERIFY_BELOW((placeOf(document, "calf_l") - left - Vec3(0, 0.08f, 0)).norm(), 0.02);
        QCOMPARE(placeOf(document, "calf_r"), right);
        QVERIFY(overlay.ghosts.find("calf_l") >= 0);
        document.undoStack().undo();
        QCOMPARE(placeOf(document, "calf_l"), left);

        trigger(panel, "saveStyle");
        QCOMPARE(QDir(library_).entryList(QDir::Files), QStringList{"_b_studio.marrowstyle"});
    }

    void strengthMovesTheStandardJoints() {
        Workspace workspace;
        Document& document = workspace.document;
        document.reset(character_, {});
        const float knee = placeOf(document, "calf_l").y();
        StylePanel panel(workspace, library_);
        auto* library = panel.findChild<QListWidget*>();
        QCOMPARE(library->count(), 1);
        QCOMPARE(library->item(0)->text(), "<b>studio");
        panel.findChild<QAbstractButton*>("compareStyle")->click();
        library->setCurrentRow(0);
        QTRY_VERIFY_WITH_TIMEOUT(workspace.stage.overlay().companion, patience);

        panel.findChild<QRadioButton*>("placementOnly")->click();
        trigger(panel, "applyStyle");
        const float full = placeOf(document, "calf_l").y() - knee;
        VERIFY_BELOW(std::abs(full - 0.08f), 0.02);
        auto* slider = panel.findChild<QSlider*>();
        slider->setSliderDown(true);
        for (const int value : {80, 50, 25}) slider->setValue(value);
        slider->setSliderDown(false);
        VERIFY_BELOW(std::abs(placeOf(document, "calf_l").y() - knee - full / 4), 1e-5);
        QVERIFY(document.rig().skeleton.find("calf_l") >= 0);
        QCOMPARE(document.undoStack().count(), 2);
    }

    void unriggedExampleIsRefused() {
        Workspace workspace;
        StylePanel panel(workspace, folder_.filePath("empty"));
        const QSignalSpy failures(&workspace.document, &Document::failed);
        VERIFY_OK(writeRig({.scene = character_.scene}, pathOf(folder_.filePath("bare.glb"))));
        panel.loadExample(folder_.filePath("bare.glb"));
        QTRY_COMPARE_WITH_TIMEOUT(failures.count(), 1, patience);
        QVERIFY(failures[0][0].toString().contains("no skeleton"));
    }

    void clickedPartGetsAChain() {
        Figure figure = capsuleHumanoid(40);
        const Vec3 tip(0, 0.7f, -0.6f);
        figure.scene.meshes.push_back(sceneOf(capsuleMesh({0, 0.95f, -0.08f}, tip, 0.03f, 0.015f), "tail").meshes[0]);
        Workspace workspace;
        workspace.document.reset(rigOf(figure), {});
        const std::unique_ptr<QWidget> panel(makeChainPanel(workspace));
        connect(&workspace.stage, &Stage::pickRequested, this,
                [&](const QString&, const std::function<void(const MeshHit&)>& picked) {
                    picked({0, tip});
                });
        trigger(*panel, "addChainAt");
        QTRY_VERIFY_WITH_TIMEOUT(workspace.document.rig().skeleton.find("tail_01") >= 0, patience);
        workspace.document.undoStack().undo();
        QCOMPARE(workspace.document.rig().skeleton.size(), figure.skeleton.size());
    }
};

QTEST_MAIN(StylePanelTest)
#include "style_panel_test.moc"
