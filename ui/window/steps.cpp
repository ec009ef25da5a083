#include "core/model/face_shapes.h"
#include "core/model/humanoid.h"
#include "core/rigging/face/face.h"
#include "ui/panels/chain_panel.h"
#include "ui/panels/clip_library_panel.h"
#include "ui/panels/export_panel.h"
#include "ui/panels/face_panel.h"
#include "ui/panels/flesh_panel.h"
#include "ui/panels/granularity_panel.h"
#include "ui/panels/label_panel.h"
#include "ui/panels/skin_panel.h"
#include "ui/panels/style_panel.h"
#include "ui/panels/swing_panel.h"
#include "ui/panels/widgets.h"
#include "ui/steps/body_diagram.h"
#include "ui/steps/brush_form.h"
#include "ui/steps/joint_form.h"
#include "ui/steps/limb_panels.h"
#include "ui/steps/outliner.h"
#include "ui/steps/parts_panel.h"
#include "ui/steps/rig_panel.h"
#include "ui/steps/step_panel.h"
#include "ui/steps/target_cards.h"
#include "ui/viewport/viewport.h"
#include "ui/window/main_window.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace marrow {
namespace {

using Rows = std::initializer_list<std::initializer_list<const char*>>;

/// Rows of buttons, by their actions' names.
QWidget* buttons(const ActionSet& actions, Rows rows, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon) {
    auto* panel = new QWidget;
    QBoxLayout* column = columnIn(panel);
    for (const auto& names : rows) {
        QBoxLayout* row = rowOf({});
        for (const char* name : names) {
            QToolButton* button = wideButton(actions[name]);
            button->setToolButtonStyle(style);
            button->setIconSize(style == Qt::ToolButtonTextBesideIcon ? QSize(16, 16) : QSize(20, 20));
            row->addWidget(button, 1);
        }
        column->addLayout(row);
    }
    return panel;
}

QWidget* stacked(std::initializer_list<QWidget*> widgets) {
    auto* panel = new QWidget;
    QBoxLayout* column = columnIn(panel);
    for (QWidget* widget : widgets) column->addWidget(widget);
    return panel;
}

Outliner* newOutliner(Editor& editor, const char* name) {
    auto* outliner = new Outliner(editor);
    outliner->setObjectName(name);
    outliner->setMinimumHeight(260);
    return outliner;
}

} // namespace

void MainWindow::addModelStep() {
    auto* styles = new StylePanel(workspace_);
    auto* parts = new PartsPanel(editor_);
    QWidget* brush = newBrushForm(editor_, false);
    parts->setTools(stacked({buttons(actions_, {{"pick-piece", "brush-parts", "lasso-parts"}}), brush}));
    parts->layout()->addWidget(buttons(actions_, {{"part-colours"}}));
    brush->hide();
    connect(&editor_, &Editor::changed, brush,
            [this, brush] { brush->setVisible(editor_.settings().partTool == PartTool::Brush); });

    panel_->add({"target", tr("Target"), Step::Model, new TargetCards(workspace_, *styles)});
    panel_->add({"style", tr("My Rig"), Step::Model, styles, true, [this] { return !!workspace_.target.style(); }});
    panel_->add({"parts", tr("Meshes and Parts"), Step::Model, parts});
    panel_->add({"rigging", tr("Rig Options"), Step::Model, rigPanel_ = new RigPanel(editor_), false});
}

void MainWindow::addSkeletonStep() {
    const auto humanoid = [this] { return isHumanoid(document_.rig().skeleton); };
    Outliner* outliner = newOutliner(editor_, "outliner");
    outliner->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const char* id : {"add-joint", "insert-joint", "rename-joint", "delete-joint"})
        outliner->addAction(actions_[id]);
    search_ = new QLineEdit;
    search_->setObjectName("jointSearch");
    search_->setPlaceholderText(tr("Search joints"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    connect(search_, &QLineEdit::textChanged, outliner, &Outliner::setFilter);

    panel_->add({"jointTools", "", Step::Skeleton,
                 stacked({buttons(actions_,
                                  {{"mirror", "move-children", "weights-follow", "front-and-side", "bone-axes",
                                    "add-joint", "insert-joint", "delete-joint"}},
                                  Qt::ToolButtonIconOnly),
                          buttons(actions_, {{"solve", "turn-around"}})})});
    panel_->add({"doubts", tr("Uncertain Joints"), Step::Skeleton, newDoubtList(editor_, *viewport_), true,
                 [this] { return std::ranges::any_of(document_.rig().skeleton.joints, isDoubtful); }});
    panel_->add(
        {"body", tr("Body and Hands"), Step::Skeleton,
         stacked({new BodyDiagram(document_), newHandPanel(editor_, actions_["right-hand"], actions_["left-hand"])}),
         true, humanoid});
    panel_->add({"granularity", tr("Granularity"), Step::Skeleton, new GranularityPanel(workspace_), true,
                 [this] { return document_.rig().kind == BodyKind::Creature; }});
    panel_->add({"joint", tr("Selected Joint"), Step::Skeleton, jointForm_ = new JointForm(editor_)});
    panel_->add({"skeleton", tr("All Joints"), Step::Skeleton, stacked({search_, outliner})});
    panel_->add({"bones", tr("Bone Map"), Step::Skeleton, new LabelPanel(workspace_), false});
}

void MainWindow::addSkinStep() {
    const auto humanoid = [this] { return isHumanoid(document_.rig().skeleton); };
    QWidget* tools = buttons(actions_, {{"pose-mode", "drag-skin", "paint", "lasso"}}, Qt::ToolButtonTextUnderIcon);
    panel_->add({"skinTools", "", Step::Skin, tools});
    panel_->add({"testPoses", tr("Test Pose"), Step::Skin,
                 buttons(actions_,
                         {{"reset-pose", "pose-raised-arms", "pose-crouch"}, {"pose-fist", "pose-bent", "test-motion"}},
                         Qt::ToolButtonTextOnly)});
    panel_->add({"brush", tr("Brush"), Step::Skin,
                 stacked({buttons(actions_, {{"brush-add", "brush-subtract", "brush-smooth", "brush-replace"}},
                                  Qt::ToolButtonTextOnly),
                          newBrushForm(editor_, true), buttons(actions_, {{"mirror", "flood", "lock"}})})});
    panel_->add({"skinBody", tr("Joint to Paint"), Step::Skin, new BodyDiagram(document_), true, humanoid});
    panel_->add({"skinJoints", tr("Joint to Paint"), Step::Skin, newOutliner(editor_, "skinOutliner"), true,
                 [=] { return !humanoid(); }});
    panel_->add({"weights", tr("Weights"), Step::Skin,
                 buttons(actions_, {{"mirror-to-left", "mirror-to-right"},
                                    {"copy-weights", "bind-piece"},
                                    {"all-weights", "forget-painting"}})});
    panel_->add(
        {"flesh", tr("Flesh and Muscle"), Step::Skin, makeFleshPanel(workspace_, actions_["paint-muscles"]), false});
    panel_->add({"skin", tr("Binding"), Step::Skin, new SkinPanel(workspace_), false});
}

void MainWindow::addLaterSteps() {
    panel_->add({"face", tr("Face"), Step::Cloth, makeFacePanel(workspace_), true,
                 [this] { return canHaveFace(document_.rig()); }});
    panel_->add({"expression", tr("Expression"), Step::Cloth, makeExpressionPanel(workspace_), true,
                 [this] { return !faceShapesIn(*document_.rig().scene).empty(); }});
    panel_->add({"chains", tr("Hair and Cloth"), Step::Cloth, makeChainPanel(workspace_)});
    panel_->add({"swing", tr("Swing"), Step::Cloth,
                 stacked({makeSwingPanel(workspace_), buttons(actions_, {{"swing", "test-motion"}})}), true,
                 [this] { return !fabricKindsOf(document_.rig().skeleton).empty(); }});
    panel_->add(
        {"posing", tr("Pose"), Step::Animate, buttons(actions_, {{"test-motion", "reset-pose"}, {"dual", "split"}})});
    auto* clips = new ClipLibraryPanel(workspace_);
    clips->findChild<QWidget*>("clipLibrary")->setMinimumHeight(400);
    panel_->add({"clips", tr("Clips"), Step::Animate, clips});
    panel_->add({"export", tr("File"), Step::Export, exportPanel_ = new ExportPanel(workspace_)});
}

bool MainWindow::offers(Step step) const {
    const Rig& rig = document_.rig();
    if (step == Step::Model) return true;
    if (step == Step::Skin) return document_.hasSkeleton() && document_.hasMesh();
    if (step != Step::Cloth) return document_.hasSkeleton();
    if (!fabricKindsOf(rig.skeleton).empty()) return true;
    if (canHaveFace(rig)) return true;
    return rig.weights && rig.parts && std::ranges::count(rig.parts->list, PartKind::Soft, &Part::kind) > 0;
}

Step MainWindow::step() const {
    return panel_->step();
}

void MainWindow::setStep(Step step) {
    const bool stays = step == panel_->step();
    if (!stays) workspace_.stage.show({}); // First, as a panel may put its own overlay there when it is shown.
    panel_->setStep(step);
    if (!stays) {
        if (viewport_->isVisible()) viewport_->setFocus(); // Or a field of the new page would swallow the shortcuts.
        editor_.setRegion(nullptr);
        workspace_.stage.pickOnMesh({}, nullptr);
    }
    if (!stays && step == Step::Export) {
        workspace_.player.setClip(nullptr);
        document_.setPose({});
        document_.select(-1);
    }
    if (!stays || !suitsMode(step))
        document_.setMode(step == Step::Model      ? Mode::Parts
                          : step == Step::Skeleton ? Mode::Joints
                          : step == Step::Skin     ? Mode::Weights
                                                   : Mode::Pose);
    refresh();
}

bool MainWindow::suitsMode(Step step) const {
    switch (document_.mode()) {
    case Mode::Parts: return step == Step::Model;
    case Mode::Joints: return step == Step::Skeleton;
    case Mode::Weights: return step == Step::Skin;
    case Mode::Pose: break;
    }
    return step != Step::Model && step != Step::Skeleton;
}

void MainWindow::followMode() {
    for (const Step step : {panel_->step(), Step::Model, Step::Skeleton, Step::Animate, Step::Skin})
        if (suitsMode(step)) return setStep(step);
}

void MainWindow::reveal(QWidget* widget) {
    for (const Panel& panel : panel_->panels())
        if (panel.widget == widget || panel.widget->isAncestorOf(widget)) setStep(panel.step);
    panel_->reveal(widget);
}

} // namespace marrow
