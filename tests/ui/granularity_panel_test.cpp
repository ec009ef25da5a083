#include "core/geometry/primitives.h"
#include "core/model/scene_shape.h"
#include "core/rigging/creature/creature.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"
#include "ui/document/workspace.h"
#include "ui/panels/granularity_panel.h"

#include <QApplication>
#include <QSlider>
#include <QUndoStack>

using namespace marrow;

namespace {

/// As it comes back from a project: rigged, but without its analysis.
Rig riggedSnake() {
    Rig rig{std::make_shared<Scene>(sceneOf(capsuleMesh({0, 0, -1}, {0, 0, 1}, 0.03f, 0.06f), "snake"))};
    rig.skeleton = cutSkeleton(*analyseCreature(networks, *buildShape(*rig.scene), {.method = CreatureMethod::Curves}));
    rig.kind = BodyKind::Creature;
    return rig;
}

} // namespace

class GranularityPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDragRecutsTheSkeletonAsOneUndoStep() {
        Workspace workspace;
        Document& document = workspace.document;
        GranularityPanel panel(workspace);
        auto* slider = panel.findChild<QSlider*>();
        QVERIFY(!slider->isEnabled());
        Rig rig = riggedSnake();
        const Vec3 placed(0.01f, 0.01f, 0.1f);
        rig.skeleton.joints.front().position = placed;
        rig.skeleton.joints.front().pinned = true;
        const Track sway{rig.skeleton.size() / 2, {0, 1}, {{}, {turn(Vec3::UnitX(), 0.5f)}}};
        rig.clips = {std::make_shared<Clip>(Clip{"sway", {sway}})};
        document.reset(rig, {});
        QVERIFY(slider->isEnabled());

        slider->setValue(20);
        QTRY_VERIFY_WITH_TIMEOUT(document.creature() != nullptr, 120'000);
        const int few = document.rig().skeleton.size();
        QVERIFY(few < rig.skeleton.size());

        slider->setSliderDown(true);
        slider->setValue(60);
        const int more = document.rig().skeleton.size();
        slider->setValue(100);
        QVERIFY(few < more && more < document.rig().skeleton.size());
        slider->setSliderDown(false);
        QCOMPARE(document.undoStack().count(), 2);
        QCOMPARE(firstFlaw(document.rig()), std::string{});
        QVERIFY(document.rig().skeleton.joints.front().position == placed);
        QCOMPARE(document.rig().clips.at(0)->duration(), 1.0f);

        document.undoStack().undo();
        QCOMPARE(document.rig().skeleton.size(), few);
        QVERIFY(slider->value() < 40);
    }
};

QTEST_MAIN(GranularityPanelTest)
#include "granularity_panel_test.moc"
