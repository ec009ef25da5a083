#include "core/animation/range_of_motion.h"
#include "ui/panels/export_dialog.h"
#include "ui/viewport/viewport.h"
#include "ui/window/joint_form.h"
#include "ui/window/languages.h"
#include "ui/window/main_window.h"
#include "ui/window/rig_panel.h"

#include <QActionGroup>
#include <QDockWidget>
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
    const auto occupied = [this] { return document_.hasMesh() || document_.hasSkeleton(); };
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
    actions_.add(menu, {"sample", tr("Open the Sa&mple"), "", [this] { files_.openSample(); }});
    menu->addSeparator();
    actions_.add(menu, {"save", tr("&Save Project"), "Ctrl+S", [this] { files_.save(); }, occupied});
    actions_.add(menu, {"save-as", tr("Save Project &As…"), "Ctrl+Shift+S", [this] { files_.saveAs(); }, occupied});
    actions_.add(menu, {"export", tr("&Export…"), "Ctrl+E",
                        [this] { editor_.whenWeightsAreFresh([this] { exportRig(workspace_, this); }); }, occupied});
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
    addToggle(menu, "mirror", tr("Mirror"), "M", &ToolSettings::mirrored);
    actions_.add(menu, {"find", tr("Find Joint"), "Ctrl+F", [this] {
                            skeletonDock_->show();
                            search_->setFocus();
                            search_->selectAll();
                        }});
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
                            skeletonDock_->show();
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
    const auto repose = [this](Pose pose) {
        const Pose before = document_.pose();
        workspace_.player.setPlaying(false);
        document_.setPose(std::move(pose));
        if (!before.empty()) document_.commitPose(tr("Reset Pose"), before);
    };
    actions_
        .add(menu, {"test-motion", tr("Test Range of Motion"), "Ctrl+T", [this] { toggleMotionTest(); }, rigged,
                    [this] { return workspace_.player.playing() && workspace_.player.clip() == motionTest_.lock(); }})
        ->setIconText(tr("Test Motion"));
    actions_.add(menu, {"reset-pose", tr("Reset Pose"), "Alt+R", [=] { repose({}); }, rigged});
    actions_.add(menu, {"reset-joint", tr("Reset Selected Joint"), "Shift+R",
                        [=, this] {
                            Pose pose = document_.pose();
                            if (document_.selected() < countOf(pose)) pose[document_.selected()] = {};
                            repose(pose);
                        },
                        [this] { return document_.selected() >= 0; }});
    menu->addSeparator();
    actions_.add(menu, lookChoice(viewport_, "linear", tr("Linear Blend"), "", &Look::skinning, Skinning::Linear));
    actions_.add(menu, lookToggle(viewport_, "dual", tr("Dual Quaternion"), "D", &Look::skinning,
                                  Skinning::DualQuaternion, Skinning::Linear));
    actions_.add(menu, lookToggle(viewport_, "split", tr("Side by Side"), "Shift+D", &Look::split, true, false));
}

void MainWindow::addWeightsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("We&ights"));
    const auto addBrush = [&](const char* id, const QString& text, const char* keys, BrushKind kind) {
        actions_.add(menu, {id, text, keys,
                            [=, this] {
                                editor_.set(&ToolSettings::brush, kind);
                                document_.setMode(Mode::Weights);
                            },
                            [this] { return document_.hasSkeleton(); },
                            [=, this] { return editor_.settings().brush == kind; }});
    };
    addBrush("brush-add", tr("Add Brush"), "B", BrushKind::Add);
    addBrush("brush-subtract", tr("Subtract Brush"), "Shift+B", BrushKind::Subtract);
    addBrush("brush-smooth", tr("Smooth Brush"), "S", BrushKind::Smooth);
    addBrush("brush-replace", tr("Replace Brush"), "R", BrushKind::Replace);
    const auto resize = [this](float factor) {
        editor_.set(&ToolSettings::brushSize, std::clamp(factor * editor_.settings().brushSize, 0.002f, 0.2f));
    };
    actions_.add(menu, {"smaller-brush", tr("Smaller Brush"), "[", [=] { resize(0.8f); }});
    actions_.add(menu, {"larger-brush", tr("Larger Brush"), "]", [=] { resize(1.25f); }});
    menu->addSeparator();
    const auto paintable = [this] { return document_.selected() >= 0 && document_.rig().weights; };
    const auto locked = [this] { return joints_.isLocked(document_.selected()); };
    actions_.add(menu, {"lock", tr("Lock the Joint's Weights"), "L", [=, this] { joints_.setLocked(!locked()); },
                        paintable, locked});
    actions_.add(menu, {"bind-piece", tr("Bind a Loose Piece to the Joint"), "Ctrl+L", [this] { joints_.bindPiece(); },
                        paintable});
    actions_.add(menu, {"forget-painting", tr("Discard Painting"), "", [this] { joints_.forgetPainting(); },
                        [this] { return document_.rig().painted != nullptr; }});
    menu->addSeparator();
    actions_.add(menu, lookToggle(viewport_, "all-weights", tr("Show All Joints in Colour"), "V", &Look::weights,
                                  WeightColours::AllJoints, WeightColours::None));
}

void MainWindow::addToolsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Tools"));
    for (const auto& [dock, panel] : panels_) {
        if (panel->actions().isEmpty()) continue;
        QMenu* own = menu->addMenu(dock->windowTitle());
        own->addActions(panel->actions());
        connect(own, &QMenu::triggered, dock, [shown = dock] {
            shown->show();
            shown->raise();
        });
    }
}

void MainWindow::addWindowMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Window"));
    for (const auto& panel : panels_) menu->addAction(panel.first->toggleViewAction());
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
