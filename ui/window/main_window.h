#pragma once

#include "ui/tools/joint_commands.h"
#include "ui/window/action_set.h"
#include "ui/window/project_files.h"

#include <QMainWindow>

class QLineEdit;

namespace marrow {

class JointForm;
class RigPanel;
class StatusBar;
class Viewport;
struct Panel;

/// Lays out the viewport, the panels, the menus and the toolbars around one Workspace.
class MainWindow final : public QMainWindow {
    Q_DECLARE_TR_FUNCTIONS(marrow::MainWindow)

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] ProjectFiles& files() { return files_; }
    [[nodiscard]] Viewport& viewport() const { return *viewport_; }

private:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    void addPanels();
    QDockWidget* addPanel(const Panel& panel);
    [[nodiscard]] QWidget* newSkeletonPanel();
    void restoreLayout();
    void resetLayout();
    void refresh();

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
    void toggleMotionTest();

    Workspace workspace_;
    Document& document_ = workspace_.document;
    Editor editor_{workspace_};
    JointCommands joints_{editor_};
    ProjectFiles files_{editor_, *this};
    ActionSet actions_;

    Viewport* viewport_ = nullptr;
    RigPanel* rigPanel_ = nullptr;
    JointForm* jointForm_ = nullptr;
    QLineEdit* search_ = nullptr;
    StatusBar* status_ = nullptr;
    QWidget* welcome_ = nullptr;
    QDockWidget* skeletonDock_ = nullptr;
    std::vector<std::pair<QDockWidget*, QWidget*>> panels_;
    QByteArray firstLayout_;
    std::weak_ptr<const Clip> motionTest_;
    bool mayClose_ = false;
};

} // namespace marrow
