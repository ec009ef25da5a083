#include "core/animation/check_poses.h"
#include "core/animation/range_of_motion.h"
#include "core/pipeline/sample.h"
#include "ui/panels/export_panel.h"
#include "ui/panels/widgets.h"
#include "ui/steps/joint_form.h"
#include "ui/steps/rig_panel.h"
#include "ui/steps/step_panel.h"
#include "ui/tools/weight_commands.h"
#include "ui/viewport/viewport.h"
#include "ui/window/languages.h"
#include "ui/window/main_window.h"

#include <QActionGroup>
#include <QApplication>
#include <QDeadlineTimer>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QUndoStack>

namespace marrow {
namespace {

void inform(QWidget* window, const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Ok, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

/// An action that sets one part of the viewport's look, and is checked while that holds.
template <class Value>
ActionSpec lookChoice(Viewport* viewport, const char* id, const QString& text, const char* keys, Value Look::*part,
                      Value value) {
    const auto choose = [=] {
        Look look = viewport->look();
        look.*part = value;
        if constexpr (std::is_same_v<Value, Skinning>) look.split = false;
        viewport->setLook(look);
    };
    return {id, text, keys, choose, nullptr, [=] {
                return viewport->look().*part == value && !(std::is_same_v<Value, Skinning> && viewport->look().split);
            }};
}

/// An action that switches one part of the look between two values.
template <class Value>
ActionSpec lookToggle(Viewport* viewport, const char* id, const QString& text, const char* keys, Value Look::*part,
                      Value on, Value off) {
    ActionSpec spec = lookChoice(viewport, id, text, keys, part, on);
    spec.run = [turnOn = spec.run, turnOff = lookChoice(viewport, id, text, keys, part, off).run, isOn = spec.checked] {
        isOn() ? turnOff() : turnOn();
    };
    return spec;
}

} // namespace

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto occupied = [this] { return this->occupied(); };
    actions_.add(menu, {"open", tr("&Open…"), "Ctrl+O", [this] { files_.chooseAndOpen(); }});
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& file : ProjectFiles::recentFiles())
            recent->addAction(QString(file).replace('&', "&&"), this, [this, file] { files_.open(file); });
        recent->addSeparator();
        recent->addAction(tr("Clear the List"), &ProjectFiles::forgetRecentFiles)
            ->setEnabled(!ProjectFiles::recentFiles().isEmpty());
    });
    actions_.add(menu, {"sample", tr("Open the Sa&mple Person"), "", [this] { files_.openSample(sampleCharacter); }});
    actions_.add(menu, {"sample-animal", tr("Open the Sample Fox"), "", [this] { files_.openSample(sampleAnimal); }});
    menu->addSeparator();
    actions_.add(menu, {"save", tr("&Save Project"), "Ctrl+S", [this] { files_.save(); }, occupied});
    actions_.add(menu, {"save-as", tr("Save Project &As…"), "Ctrl+Shift+S", [this] { files_.saveAs(); }, occupied});
    actions_.add(menu, {"export", tr("&Export…"), "Ctrl+E",
                        [this] {
                            reveal(exportPanel_);
                            exportPanel_->findChild<QLineEdit*>("exportPath")->setFocus();
                        },
                        occupied});
    actions_.add(menu, {"export-now", tr("Export Now"), "Ctrl+Shift+E",
                        [this, pause = std::make_shared<QDeadlineTimer>()] {
                            editor_.whenWeightsAreFresh([this, pause] {
                                if (!pause->hasExpired() || exportPanel_->write()) return;
                                // The second half of a double click must not answer the question that the first has
                                // raised.
                                pause->setRemainingTime(QApplication::doubleClickInterval());
                                reveal(exportPanel_);
                            });
                        },
                        [=, this] { return occupied() && !exportPanel_->blocked() && !rigPanel_->busy(); }});
    menu->addSeparator();
    actions_.add(menu, {"quit", tr("&Quit"), "Ctrl+Q", [this] { close(); }});
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QUndoStack* history = &document_.undoStack();
    QAction* undo = actions_.add(
        menu, {"undo", tr("Undo"), "Ctrl+Z", [history] { history->undo(); }, [history] { return history->canUndo(); }});
    QAction* redo = actions_.add(menu, {"redo", tr("Redo"), "Ctrl+Shift+Z; Ctrl+Y", [history] { history->redo(); },
                                        [history] { return history->canRedo(); }});
    connect(history, &QUndoStack::indexChanged, this, [=] {
        undo->setText(history->canUndo() ? tr("Undo: %1").arg(history->undoText()) : tr("Undo"));
        redo->setText(history->canRedo() ? tr("Redo: %1").arg(history->redoText()) : tr("Redo"));
    });
    menu->addSeparator();
    const auto addMode = [&](const char* id, const QString& text, const char* keys, Mode mode) {
        actions_.add(menu, {id, text, keys, [=, this] { document_.setMode(mode); },
                            [this] { return document_.hasSkeleton(); },
                            [=, this] { return document_.mode() == mode && document_.hasSkeleton(); }});
    };
    addMode("joint-mode", tr("Joints"), "Q", Mode::Joints);
    addMode("pose-mode", tr("Pose"), "W", Mode::Pose);
    addMode("weight-mode", tr("Weights"), "E", Mode::Weights);
    menu->addSeparator();
    const auto addPartTool = [&](const char* id, const QString& text, const QString& button, PartTool tool) {
        actions_
            .add(menu,
                 {id, text, "",
                  [=, this] {
                      editor_.set(&ToolSettings::partTool, tool);
                      document_.setMode(Mode::Parts);
                  },
                  [this] { return document_.hasMesh(); }, [=, this] { return editor_.settings().partTool == tool; }})
            ->setIconText(button);
    };
    addPartTool("pick-piece", tr("Select Parts by Piece"), tr("Piece"), PartTool::Piece);
    addPartTool("brush-parts", tr("Select Parts with a Brush"), tr("Brush"), PartTool::Brush);
    addPartTool("lasso-parts", tr("Select Parts with a Lasso"), tr("Lasso"), PartTool::Lasso);
    menu->addSeparator();
    addToggle(menu, "mirror", tr("Mirror"), "M", &ToolSettings::mirrored);
    actions_.add(menu, {"find", tr("Find Joint"), "Ctrl+F",
                        [this] {
                            reveal(search_);
                            search_->setFocus();
                            search_->selectAll();
                        },
                        [this] { return document_.hasSkeleton(); }});
    actions_.add(menu, {"cancel", tr("Cancel the Running Job"), "Esc", [this] { workspace_.jobs.cancel(); },
                        [this] { return workspace_.jobs.report().has_value(); }});
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    const auto addViewpoint = [&](const char* id, const QString& text, const char* keys, Viewpoint viewpoint) {
        actions_.add(menu, {id, text, keys, [=, this] { viewport_->lookFrom(viewpoint); }});
    };
    addViewpoint("front", tr("Front"), "1", Viewpoint::Front);
    addViewpoint("back", tr("Back"), "Ctrl+1", Viewpoint::Back);
    addViewpoint("left", tr("Left Side"), "3", Viewpoint::Left);
    addViewpoint("right", tr("Right Side"), "Ctrl+3", Viewpoint::Right);
    addViewpoint("top", tr("Top"), "7", Viewpoint::Top);
    addViewpoint("bottom", tr("Bottom"), "Ctrl+7", Viewpoint::Bottom);
    addViewpoint("three-quarter", tr("Three-Quarter"), "0", Viewpoint::ThreeQuarter);
    const auto orthographic = [this] { return viewport_->camera().orthographic; };
    actions_.add(menu, {"orthographic", tr("Orthographic"), "5",
                        [=, this] { viewport_->setOrthographic(!orthographic()); }, nullptr, orthographic});
    const auto both = [this] { return viewport_->frontAndSide() && document_.mode() == Mode::Joints; };
    actions_.add(menu, {"front-and-side", tr("Front and Side Together"), "2",
                        [=, this] {
                            const bool wanted = !both() || viewport_->camera().closeUp;
                            document_.setMode(Mode::Joints);
                            viewport_->setFrontAndSide(wanted);
                        },
                        [this] { return document_.hasSkeleton(); }, both});
    const auto addHand = [&](const char* id, const QString& text, const char* keys, Side side) {
        actions_.add(menu, {id, text, keys, [=, this] { viewport_->closeUp(side); },
                            [=, this] { return document_.rig().skeleton.findRole(onSide("hand", side)) >= 0; }});
    };
    addHand("right-hand", tr("Right Hand"), "4", Side::Right);
    addHand("left-hand", tr("Left Hand"), "6", Side::Left);
    menu->addSeparator();
    actions_.add(menu, {"frame-all", tr("Frame All"), "Home; A", [this] { viewport_->frameAll(); }});
    actions_.add(menu, {"frame-selection", tr("Frame Selection"), "F; .", [this] { viewport_->frameSelection(); }});
    menu->addSeparator();
    actions_.add(menu, lookChoice(viewport_, "textured", tr("Textured"), "T", &Look::shading, Shading::Textured));
    actions_.add(menu, lookChoice(viewport_, "solid", tr("Solid"), "Z", &Look::shading, Shading::Solid));
    actions_.add(
        menu, lookToggle(viewport_, "x-ray", tr("X-Ray"), "Alt+Z", &Look::shading, Shading::XRay, Shading::Textured));
    actions_.add(menu, lookToggle(viewport_, "wireframe", tr("Wireframe"), "Shift+Z", &Look::shading,
                                  Shading::Wireframe, Shading::Textured));
    menu->addSeparator();
    const auto skeleton = [this] { return viewport_->showsSkeleton(); };
    actions_.add(menu, {"show-skeleton", tr("Show Skeleton"), "H",
                        [=, this] { viewport_->setShowsSkeleton(!skeleton()); }, nullptr, skeleton});
    const auto axes = [this] { return viewport_->showsAxes(); };
    actions_.add(
        menu, {"bone-axes", tr("Show Bone Axes"), "X", [=, this] { viewport_->setShowsAxes(!axes()); }, nullptr, axes});
    addToggle(menu, "part-colours", tr("Show Parts in Colour"), "", &ToolSettings::partColours);
    actions_.add(menu, lookToggle(viewport_, "show-floor", tr("Show Floor"), "", &Look::floor, true, false));
}

void MainWindow::addRigMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Skeleton"));
    const auto selection = [this] { return document_.selected() >= 0; };
    const auto doubtful = [this] { return nextDoubtful(document_.rig().skeleton, document_.selected()); };
    const auto pinned = [=, this] {
        return selection() && document_.rig().skeleton.joints[document_.selected()].pinned;
    };
    actions_.add(menu, {"rig", tr("Rig"), "Ctrl+R", [this] { rigPanel_->rig(); },
                        [this] { return document_.hasMesh() && !rigPanel_->busy(); }});
    actions_
        .add(menu, {"turn-around", tr("Turn Around"), "", [this] { rigPanel_->turnAround(); },
                    [this] { return rigPanel_->canTurnAround(); }})
        ->setToolTip(tr("Rig it again, facing the other way."));
    actions_
        .add(menu, {"solve", tr("Solve Around Pinned Joints"), "Ctrl+Shift+R", [this] { rigPanel_->solveAroundPins(); },
                    [this] { return rigPanel_->canSolve(); }})
        ->setIconText(tr("Solve the Rest"));
    actions_
        .add(menu, {"next-doubtful", tr("Next Uncertain Joint"), "N",
                    [=, this] {
                        document_.select(doubtful());
                        viewport_->frameSelection();
                    },
                    [=] { return doubtful() >= 0; }})
        ->setIconText(tr("Next Uncertain"));
    menu->addSeparator();
    actions_.add(menu, {"add-joint", tr("Add Child Joint"), "Shift+A", [this] { joints_.addChild(); },
                        [this] { return document_.hasMesh(); }});
    actions_.add(menu,
                 {"insert-joint", tr("Insert Joint Above"), "Ins; I", [this] { joints_.insertAbove(); }, selection});
    actions_.add(menu, {"delete-joint", tr("Delete Joint"), "Del", [this] { joints_.remove(); }, selection});
    actions_.add(menu, {"rename-joint", tr("Rename Joint"), "F2",
                        [this] {
                            reveal(jointForm_);
                            jointForm_->startRenaming();
                        },
                        selection});
    actions_.add(menu, {"pin", tr("Pin Joint"), "P", [=, this] { joints_.setPinned(!pinned()); }, selection, pinned});
    menu->addSeparator();
    addToggle(menu, "move-children", tr("Move Children Too"), "C", &ToolSettings::moveChildren);
    addToggle(menu, "weights-follow", tr("Weights Follow Joints"), "", &ToolSettings::weightsFollow);
}

void MainWindow::addPoseMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Pose"));
    const auto rigged = [this] { return document_.hasSkeleton(); };
    actions_
        .add(menu, {"test-motion", tr("Test Range of Motion"), "Ctrl+T", [this] { toggleMotionTest(); }, rigged,
                    [this] { return workspace_.player.playing() && workspace_.player.clip() == motionTest_.lock(); }})
        ->setIconText(tr("Test Motion"));
    actions_.add(menu, {"reset-pose", tr("Reset Pose"), "Alt+R", [this] { repose(tr("Reset Pose"), {}); }, rigged})
        ->setIconText(tr("Rest"));
    actions_.add(menu, {"reset-joint", tr("Reset Selected Joint"), "Shift+R",
                        [=, this] {
                            Pose pose = document_.pose();
                            if (document_.selected() < countOf(pose)) pose[document_.selected()] = {};
                            repose(tr("Reset Pose"), pose);
                        },
                        [this] { return document_.selected() >= 0; }});
    menu->addSeparator();
    const auto addPose = [&](const char* id, const QString& text, const char* needs) {
        actions_.add(menu,
                     {id, text, "",
                      [=, this] {
                          if (const auto pose = checkPose(document_.rig().skeleton, std::string_view(id).substr(5)))
                              repose(text, *pose);
                      },
                      [=, this] { return needs ? document_.rig().skeleton.findRole(needs) >= 0 : rigged(); }});
    };
    addPose("pose-raised-arms", tr("Arms Up"), "upperarm_l");
    addPose("pose-crouch", tr("Crouch"), "calf_l");
    addPose("pose-fist", tr("Fists"), "index_01_l");
    addPose("pose-bent", tr("All Bent"), nullptr);
    menu->addSeparator();
    actions_.add(menu, lookChoice(viewport_, "linear", tr("Linear Blend"), "", &Look::skinning, Skinning::Linear));
    actions_.add(menu, lookToggle(viewport_, "dual", tr("Dual Quaternion"), "D", &Look::skinning,
                                  Skinning::DualQuaternion, Skinning::Linear));
    actions_.add(menu, lookToggle(viewport_, "split", tr("Side by Side"), "Shift+D", &Look::split, true, false));
    actions_.add(menu, {"swing", tr("Swing"), "",
                        [this] {
                            viewport_->swing().setOn(!viewport_->swing().isOn());
                            refresh();
                        },
                        [this] { return !fabricKindsOf(document_.rig().skeleton).empty(); },
                        [this] { return viewport_->swing().isOn(); }});
}

void MainWindow::addWeightsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("We&ights"));
    const auto bound = [this] { return document_.rig().weights != nullptr; };
    const auto addTool = [&](const char* id, const QString& text, const char* keys, SkinTool tool) {
        actions_.add(menu,
                     {id, text, keys, [=, this] { chooseSkinTool(tool); }, bound,
                      [=, this] { return editor_.settings().skinTool == tool && document_.mode() == Mode::Weights; }});
    };
    addTool("drag-skin", tr("Drag Skin"), "G", SkinTool::Drag);
    addTool("paint", tr("Paint"), "", SkinTool::Brush);
    addTool("lasso", tr("Lasso"), "O", SkinTool::Lasso);
    addTool("paint-muscles", tr("Paint Muscles"), "", SkinTool::Muscle);
    menu->addSeparator();
    const auto addBrush = [&](const char* id, const QString& text, const QString& button, const char* keys,
                              BrushKind kind) {
        actions_
            .add(menu,
                 {id, text, keys,
                  [=, this] {
                      editor_.set(&ToolSettings::brush, kind);
                      chooseSkinTool(SkinTool::Brush);
                  },
                  [this] { return document_.hasSkeleton(); }, [=, this] { return editor_.settings().brush == kind; }})
            ->setIconText(button);
    };
    addBrush("brush-add", tr("Add Brush"), tr("Add"), "B", BrushKind::Add);
    addBrush("brush-subtract", tr("Subtract Brush"), tr("Subtract"), "Shift+B", BrushKind::Subtract);
    addBrush("brush-smooth", tr("Smooth Brush"), tr("Smooth"), "S", BrushKind::Smooth);
    addBrush("brush-replace", tr("Replace Brush"), tr("Replace"), "R", BrushKind::Replace);
    const auto resize = [this](float factor) {
        editor_.set(&ToolSettings::brushSize,
                    std::clamp(factor * editor_.settings().brushSize, smallestBrush, largestBrush));
    };
    actions_.add(menu, {"smaller-brush", tr("Smaller Brush"), "[", [=] { resize(0.8f); }});
    actions_.add(menu, {"larger-brush", tr("Larger Brush"), "]", [=] { resize(1.25f); }});
    menu->addSeparator();
    const WeightCommands weights(editor_);
    actions_.add(menu, {"flood", tr("Flood the Region with the Brush"), "Shift+F", [=] { weights.flood(); }, bound})
        ->setIconText(tr("Flood"));
    actions_
        .add(menu, {"mirror-to-left", tr("Mirror Weights from Right to Left"), "", [=] { weights.mirror(Side::Right); },
                    bound})
        ->setIconText(tr("Mirror Right to Left"));
    actions_
        .add(menu, {"mirror-to-right", tr("Mirror Weights from Left to Right"), "", [=] { weights.mirror(Side::Left); },
                    bound})
        ->setIconText(tr("Mirror Left to Right"));
    actions_
        .add(menu, {"copy-weights", tr("Copy Weights from Another Mesh…"), "", [this] { chooseWeightSource(); }, bound})
        ->setIconText(tr("Copy From…"));
    menu->addSeparator();
    const auto paintable = [this] { return document_.selected() >= 0 && document_.rig().weights; };
    const auto locked = [this] { return joints_.isLocked(document_.selected()); };
    actions_
        .add(menu, {"lock", tr("Lock the Joint's Weights"), "L", [=, this] { joints_.setLocked(!locked()); }, paintable,
                    locked})
        ->setIconText(tr("Lock"));
    actions_
        .add(menu, {"bind-piece", tr("Bind a Loose Piece to the Joint"), "Ctrl+L", [this] { joints_.bindPiece(); },
                    paintable})
        ->setIconText(tr("Bind a Piece"));
    actions_.add(menu, {"forget-painting", tr("Discard Painting"), "", [this] { joints_.forgetPainting(); },
                        [this] { return document_.rig().painted != nullptr; }});
    menu->addSeparator();
    actions_
        .add(menu, lookToggle(viewport_, "all-weights", tr("Show All Joints in Colour"), "V", &Look::weights,
                              WeightColours::AllJoints, WeightColours::None))
        ->setIconText(tr("All in Colour"));
}

void MainWindow::addToolsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Tools"));
    auto panels = panel_->panels();
    panels.push_back({"timeline", tr("Timeline"), Step::Animate, timeline_});
    for (const Panel& panel : panels) {
        if (panel.widget->actions().isEmpty()) continue;
        QMenu* own = menu->addMenu(panel.title);
        own->addActions(panel.widget->actions());
        // Before the command runs, as a change of step would end a pick that it begins.
        connect(own, &QMenu::aboutToHide, this, [this, own, widget = panel.widget] {
            if (own->activeAction() && own->activeAction()->isEnabled() && occupied()) reveal(widget);
        });
    }
}

void MainWindow::addWindowMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Window"));
    const auto addStep = [&](const char* id, const QString& text, const char* keys, Step step) {
        const auto current = [=, this] { return this->step() == step; };
        actions_.add(menu, {id, text, keys, [=, this] { setStep(step); }, nullptr, current,
                            [=, this] { return occupied() && (offers(step) || current()); }});
    };
    addStep("step-model", tr("Model"), "Alt+1", Step::Model);
    addStep("step-skeleton", tr("Skeleton"), "Alt+2", Step::Skeleton);
    addStep("step-skin", tr("Skin"), "Alt+3", Step::Skin);
    addStep("step-cloth", tr("Face and Cloth"), "Alt+4", Step::Cloth);
    addStep("step-animate", tr("Animate"), "Alt+5", Step::Animate);
    addStep("step-export", tr("Export"), "Alt+6", Step::Export);
    menu->addSeparator();
    actions_.add(menu, {"show-panel", tr("Panel"), "", [this] { panel_->setHidden(!panel_->isHidden()); }, nullptr,
                        [this] { return !panel_->isHidden(); }});
    actions_.add(menu, {"show-warnings", tr("Warnings"), "", [this] { warnings_->setHidden(!warnings_->isHidden()); },
                        nullptr, [this] { return !warnings_->isHidden(); }});
    actions_.add(menu, {"reset-layout", tr("Reset Layout"), "", [this] { resetLayout(); }});
    menu->addSeparator();
    QMenu* languageMenu = menu->addMenu(tr("Language"));
    auto choices = languages();
    choices.insert(choices.begin(), {{}, tr("As the System")});
    auto* group = new QActionGroup(this);
    for (const Language& language : choices) {
        QAction* action = languageMenu->addAction(language.name, this, [this, code = language.code] {
            chooseLanguage(code);
            inform(this, tr("Language"), tr("The language changes the next time Marrow starts."));
        });
        action->setCheckable(true);
        action->setChecked(language.code == chosenLanguage());
        group->addAction(action);
    }
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    actions_.add(menu, {"navigation", tr("Moving the View"), "F1", [this] {
                            inform(this, tr("Moving the View"),
                                   tr("Orbit: drag the background, the middle button, or Alt and the left button.\n\n"
                                      "Pan: the right button, or the middle button with Shift or Alt.\n\n"
                                      "Zoom: the wheel, Ctrl and the middle button, or Alt and the right button."));
                        }});
    actions_.add(menu, {"about", tr("About Marrow"), "", [this] {
                            inform(this, tr("About Marrow"),
                                   tr("Marrow %1 rigs people and creatures, offline. It is built with Qt %2.")
                                       .arg(QCoreApplication::applicationVersion(), qVersion()));
                        }});
}

void MainWindow::addToggle(QMenu* menu, const char* id, const QString& text, const char* keys,
                           bool ToolSettings::*setting) {
    const auto on = [=, this] { return editor_.settings().*setting; };
    actions_.add(menu, {id, text, keys, [=, this] { editor_.set(setting, !on()); }, nullptr, on});
}

void MainWindow::repose(const QString& text, Pose pose) {
    const Pose before = document_.pose();
    workspace_.player.setPlaying(false);
    document_.setPose(std::move(pose));
    if (!before.empty() || !document_.pose().empty()) document_.commitPose(text, before);
    viewport_->keepFramed();
}

void MainWindow::chooseSkinTool(SkinTool tool) {
    editor_.set(&ToolSettings::skinTool, tool);
    document_.setMode(Mode::Weights);
    if (tool != SkinTool::Drag || !document_.pose().empty()) return;
    // At rest no weights can move the skin.
    QAction* raised = actions_["pose-raised-arms"];
    (raised->isEnabled() ? raised : actions_["pose-bent"])->trigger();
}

void MainWindow::chooseWeightSource() {
    const WeightCommands weights(editor_);
    auto* menu = new QMenu(this);
    menu->setObjectName("weightSources");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto& meshes = document_.rig().scene->meshes;
    for (int mesh = 0; meshes.size() > 1 && mesh < countOf(meshes); ++mesh)
        menu->addAction(QString::fromStdString(meshes[mesh].name).replace('&', "&&"), this,
                        [=] { weights.copyFromMesh(mesh); });
    menu->addSeparator();
    menu->addAction(tr("A Skinned Character in a File…"), this, [=, this] {
        const QString file = QFileDialog::getOpenFileName(this, tr("Copy Weights"), QFileInfo(document_.file()).path(),
                                                          tr("Models (%1)").arg(modelPatterns()));
        if (!file.isEmpty()) weights.copyFromFile(file);
    });
    menu->popup(QCursor::pos());
}

void MainWindow::toggleMotionTest() {
    Player& player = workspace_.player;
    if (!player.clip() || player.clip() != motionTest_.lock()) {
        const auto clip = std::make_shared<const Clip>(rangeOfMotion(document_.rig().skeleton));
        motionTest_ = clip;
        player.setClip(clip);
    }
    player.setPlaying(!player.playing());
}

} // namespace marrow
