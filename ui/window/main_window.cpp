#include "ui/window/main_window.h"

#include "ui/panels/panels.h"
#include "ui/viewport/viewport.h"
#include "ui/window/joint_form.h"
#include "ui/window/notices.h"
#include "ui/window/outliner.h"
#include "ui/window/rig_panel.h"
#include "ui/window/toolbars.h"
#include "ui/window/welcome.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QFileInfo>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QToolBar>
#include <QUndoStack>
#include <QtGui/qevent.h>

namespace marrow {
namespace {

constexpr int layoutVersion = 1;

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow() : viewport_(new Viewport(editor_)) {
    setAcceptDrops(true);
    addPanels();
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addRigMenu();
    addPoseMenu();
    addWeightsMenu();
    addToolsMenu();
    addWindowMenu();
    addHelpMenu();
    addToolBar(newMainToolBar(actions_));
    for (const char* id : {"add-joint", "insert-joint", "rename-joint", "delete-joint"})
        findChild<QTreeWidget*>("outliner")->addAction(actions_[id]);
    welcome_ = new Welcome(actions_["open"], actions_["sample"], viewport_);

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(newModeToolBar(actions_, editor_));
    column->addWidget(new FailureBanner(document_));
    column->addWidget(viewport_, 1);

    for (const auto signal : {&Document::rigChanged, &Document::savedChanged, &Document::selectionChanged})
        connect(&document_, signal, this, &MainWindow::refresh);
    connect(&document_.undoStack(), &QUndoStack::indexChanged, this, &MainWindow::refresh);
    connect(&workspace_.jobs, &Jobs::changed, this, &MainWindow::refresh);
    connect(&workspace_.player, &Player::changed, this, &MainWindow::refresh);
    connect(&editor_, &Editor::changed, this, &MainWindow::refresh);
    connect(viewport_, &Viewport::changed, this, &MainWindow::refresh);
    restoreLayout();
    refresh();
    viewport_->setFocus();
}

MainWindow::~MainWindow() {
    // Qt3D finishes starting on this thread, and crashes if it is shut down before that.
    while (viewport_->frames().frame().image.isNull() && !viewport_->frames().settled())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    // The widgets refer to the members, which would otherwise go first.
    const QSignalBlocker quiet(document_), quietHistory(document_.undoStack());
    document_.undoStack().clear();
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) delete child;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (document_.modified() && !mayClose_) {
        event->ignore();
        return files_.whenWorkIsSafe([this] {
            mayClose_ = true;
            QTimer::singleShot(0, this, &QWidget::close);
        });
    }
    QSettings settings;
    settings.setValue("window/version", layoutVersion);
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/layout", saveState(layoutVersion));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    files_.open(droppedFile(*event));
    event->acceptProposedAction();
}

void MainWindow::addPanels() {
    setTabPosition(Qt::RightDockWidgetArea, QTabWidget::East);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    skeletonDock_ = addPanel({"skeleton", tr("Skeleton"), Qt::LeftDockWidgetArea, newSkeletonPanel()});
    QDockWidget* first = addPanel({"rigging", tr("Rig"), Qt::RightDockWidgetArea, rigPanel_ = new RigPanel(editor_)});
    for (const Panel& panel : featurePanels(workspace_)) {
        QDockWidget* dock = addPanel(panel);
        if (panel.area == Qt::RightDockWidgetArea) tabifyDockWidget(first, dock);
    }
    first->raise();
    resizeDocks({skeletonDock_, first}, {270, 300}, Qt::Horizontal);

    auto* warnings = new WarningList(document_);
    QDockWidget* warningsDock = addPanel({"warnings", tr("Warnings"), Qt::LeftDockWidgetArea, warnings});
    warningsDock->hide();
    setStatusBar(status_ = new StatusBar(workspace_.jobs, *warnings,
                                         [warningsDock] { warningsDock->toggleViewAction()->trigger(); }));
}

QDockWidget* MainWindow::addPanel(const Panel& panel) {
    auto* dock = new QDockWidget(panel.title);
    dock->setObjectName(panel.id);
    if (panel.area == Qt::RightDockWidgetArea) {
        auto* scroller = new QScrollArea;
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setWidgetResizable(true);
        scroller->setWidget(panel.widget);
        dock->setWidget(scroller);
    } else {
        dock->setWidget(panel.widget);
    }
    addDockWidget(panel.area, dock);
    panels_.emplace_back(dock, panel.widget);
    return dock;
}

QWidget* MainWindow::newSkeletonPanel() {
    auto* outliner = new Outliner(editor_);
    outliner->setObjectName("outliner");
    outliner->setContextMenuPolicy(Qt::ActionsContextMenu);
    search_ = new QLineEdit;
    search_->setObjectName("jointSearch");
    search_->setPlaceholderText(tr("Search joints"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    connect(search_, &QLineEdit::textChanged, outliner, &Outliner::setFilter);
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->addWidget(search_);
    column->addWidget(outliner, 1);
    column->addWidget(jointForm_ = new JointForm(editor_));
    return panel;
}

void MainWindow::restoreLayout() {
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    firstLayout_ = saveState(layoutVersion);
    const QSettings settings;
    if (settings.value("window/version").toInt() != layoutVersion) return;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/layout").toByteArray(), layoutVersion);
}

void MainWindow::resetLayout() {
    restoreState(firstLayout_, layoutVersion);
}

void MainWindow::refresh() {
    const bool empty = !document_.hasMesh() && !document_.hasSkeleton();
    QString name = document_.file().isEmpty() ? tr("Sample") : QFileInfo(document_.file()).fileName();
    setWindowTitle(empty ? "Marrow[*]" : name.replace("[*]", "[*][*]") + "[*] — Marrow");
    setWindowModified(document_.modified());
    welcome_->setVisible(empty);
    status_->setHint(viewport_->hint());
    actions_.refresh();
}

} // namespace marrow
