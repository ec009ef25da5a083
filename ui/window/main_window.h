#pragma once

#include "ui/steps/step.h"
#include "ui/tools/joint_commands.h"
#include "ui/window/action_set.h"
#include "ui/window/project_files.h"

#include <QMainWindow>

class QLineEdit;
class QSplitter;
class QStackedWidget;

namespace marrow {

class ExportPanel;
class Footer;
class JointForm;
class RigPanel;
class StartPage;
class StatusBar;
class StepPanel;
class Viewport;

/// Lays out the start page, the viewport, the panel of steps and the menus around one Workspace.
class MainWindow final : public QMainWindow {
    Q_DECLARE_TR_FUNCTIONS(marrow::MainWindow)

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] ProjectFiles& files() { return files_; }
    [[nodiscard]] Viewport& viewport() const { return *viewport_; }

    [[nodiscard]] Step step() const;
    /// Shows its page and takes up its mode. Nothing of the last step stays in the view.
    void setStep(Step step);

private:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    [[nodiscard]] bool occupied() const { return document_.hasMesh() || document_.hasSkeleton(); }
    void layOut();
    void restoreLayout();
    void resetLayout();
    void refresh();

    // In steps.cpp.
    void addModelStep();
    void addSkeletonStep();
    void addSkinStep();
    void addLaterSteps();
    [[nodiscard]] bool offers(Step step) const;
    [[nodiscard]] bool suitsMode(Step step) const;
    void followMode();
    void reveal(QWidget* widget); ///< Goes to its step, and unfolds its section.

    // In menus.cpp.
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addRigMenu();
    void addPoseMenu();
    void addWeightsMenu();
    void addToolsMenu();
    void addWindowMenu();
    void addHelpMenu();
    void addToggle(QMenu* menu, const char* id, const QString& text, const char* keys, bool ToolSettings::*setting);
    void repose(const QString& text, Pose pose);
    void chooseSkinTool(SkinTool tool);
    void chooseWeightSource();
    void toggleMotionTest();

    Workspace workspace_;
    Document& document_ = workspace_.document;
    Editor editor_{workspace_};
    JointCommands joints_{editor_};
    ProjectFiles files_{editor_, *this};
    ActionSet actions_;

    Viewport* viewport_ = nullptr;
    StepPanel* panel_ = nullptr;
    RigPanel* rigPanel_ = nullptr;
    ExportPanel* exportPanel_ = nullptr;
    Footer* footer_ = nullptr;
    JointForm* jointForm_ = nullptr;
    QLineEdit* search_ = nullptr;
    StatusBar* status_ = nullptr;
    StartPage* start_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    QSplitter* splitter_ = nullptr;
    QToolBar* toolBar_ = nullptr;
    QWidget *timeline_ = nullptr, *warnings_ = nullptr;
    std::weak_ptr<const Clip> motionTest_;
    bool mayClose_ = false, hadSkeleton_ = false;
};

} // namespace marrow
