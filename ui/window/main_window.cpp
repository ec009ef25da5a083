#include "ui/window/main_window.h"

#include "ui/panels/export_panel.h"
#include "ui/panels/timeline_panel.h"
#include "ui/panels/widgets.h"
#include "ui/steps/footer.h"
#include "ui/steps/step_panel.h"
#include "ui/viewport/viewport.h"
#include "ui/window/notices.h"
#include "ui/window/start_page.h"
#include "ui/window/toolbars.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>
#include <QUndoStack>
#include <QtGui/qevent.h>

namespace marrow {
namespace {

constexpr int layoutVersion = 1;
constexpr int usualPanelWidth = 356;

} // namespace

MainWindow::MainWindow() : viewport_(new Viewport(editor_)), panel_(new StepPanel) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addRigMenu();
    addPoseMenu();
    addWeightsMenu();
    addModelStep();
    addSkeletonStep();
    addSkinStep();
    addLaterSteps();
    timeline_ = new TimelinePanel(workspace_);
    addToolsMenu();
    addWindowMenu();
    addHelpMenu();
    layOut();

    for (const auto signal : {&Document::savedChanged, &Document::selectionChanged})
        connect(&document_, signal, this, &MainWindow::refresh);
    connect(&document_, &Document::modeChanged, this, &MainWindow::followMode);
    connect(&document_, &Document::replaced, this,
            [this] { setStep(document_.hasSkeleton() ? Step::Skeleton : Step::Model); });
    connect(&document_, &Document::rigChanged, this, [this] {
        const bool unrigged = std::exchange(hadSkeleton_, document_.hasSkeleton()) && !document_.hasSkeleton();
        unrigged ? setStep(Step::Model) : refresh();
    });
    connect(&document_.undoStack(), &QUndoStack::indexChanged, this, &MainWindow::refresh);
    connect(&workspace_.jobs, &Jobs::changed, this, &MainWindow::refresh);
    connect(&workspace_.player, &Player::changed, this, &MainWindow::refresh);
    connect(&workspace_.target, &Target::changed, this, &MainWindow::refresh);
    connect(&editor_, &Editor::changed, this, &MainWindow::refresh);
    connect(viewport_, &Viewport::changed, this, &MainWindow::refresh);
    connect(exportPanel_, &ExportPanel::changed, this, &MainWindow::refresh);
    connect(exportPanel_, &ExportPanel::confirmed, actions_["export-now"], &QAction::trigger);
    restoreLayout();
    setStep(Step::Model);
}

MainWindow::~MainWindow() {
    // Qt3D finishes starting on this thread, and crashes if it is shut down before that.
    while (viewport_->frames().frame().size.isEmpty() && !viewport_->frames().settled())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    // The widgets refer to the members, which would otherwise go first.
    const QSignalBlocker quiet(document_), quietHistory(document_.undoStack()), quietJobs(workspace_.jobs),
        quietStage(workspace_.stage);
    document_.undoStack().clear();
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) delete child;
}

void MainWindow::showEvent(QShowEvent*) {
    viewport_->warmUp();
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
    settings.setValue("window/panel", splitter_->saveState());
    settings.setValue("window/toggledSections", panel_->toggled());
    settings.setValue("window/frontAndSide", viewport_->frontAndSide());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (droppedFile(*event).isEmpty()) return;
    event->acceptProposedAction();
    start_->showDragging(true);
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent*) {
    start_->showDragging(false);
}

void MainWindow::dropEvent(QDropEvent* event) {
    start_->showDragging(false);
    files_.open(droppedFile(*event));
    event->acceptProposedAction();
}

void MainWindow::layOut() {
    addToolBar(toolBar_ = newToolBar(actions_));
    panel_->setFooter(footer_ = new Footer(workspace_, *exportPanel_, actions_["rig"], actions_["export-now"]));

    auto* stage = new QWidget;
    QBoxLayout* overTimeline = columnIn(stage);
    overTimeline->setSpacing(0);
    overTimeline->addWidget(viewport_, 1);
    overTimeline->addWidget(timeline_);
    splitter_ = new QSplitter;
    splitter_->setHandleWidth(1);
    splitter_->setChildrenCollapsible(false);
    splitter_->addWidget(stage);
    splitter_->addWidget(panel_);
    splitter_->setStretchFactor(0, 1);

    pages_ = new QStackedWidget;
    pages_->addWidget(start_ = new StartPage(actions_, files_));
    pages_->addWidget(splitter_);
    auto* warnings = new WarningList(document_);
    warnings->setMaximumHeight(7 * fontMetrics().height());
    warnings->hide();
    warnings_ = warnings;
    setStatusBar(status_ = new StatusBar(workspace_.jobs, *warnings, [this] { actions_["show-warnings"]->trigger(); }));

    setCentralWidget(new QWidget);
    QBoxLayout* column = columnIn(centralWidget());
    column->setSpacing(0);
    column->addWidget(new FailureBanner(document_));
    column->addWidget(pages_, 1);
    column->addWidget(warnings);
}

void MainWindow::restoreLayout() {
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    resetLayout();
    const QSettings settings;
    if (settings.value("window/version").toInt() != layoutVersion) return;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    splitter_->restoreState(settings.value("window/panel").toByteArray());
    panel_->setToggled(settings.value("window/toggledSections").toStringList());
    viewport_->setFrontAndSide(settings.value("window/frontAndSide", true).toBool());
}

void MainWindow::resetLayout() {
    panel_->show();
    panel_->setToggled({});
    warnings_->hide();
    splitter_->setSizes({width() - usualPanelWidth, usualPanelWidth});
}

void MainWindow::refresh() {
    const bool empty = !occupied();
    QString name = document_.file().isEmpty() ? tr("Sample") : QFileInfo(document_.file()).fileName();
    setWindowTitle(empty ? "Marrow[*]" : name.replace("[*]", "[*][*]") + "[*] — Marrow");
    setWindowModified(document_.modified());
    const bool opens = !empty && pages_->currentWidget() == start_;
    pages_->setCurrentIndex(empty ? 0 : 1);
    if (opens) viewport_->setFocus();
    toolBar_->setVisible(!empty);
    timeline_->setVisible(step() == Step::Animate || step() == Step::Cloth || workspace_.player.clip());
    status_->setHint(viewport_->hint());
    actions_.refresh();
    panel_->refresh();
    footer_->refresh(step() == Step::Model);
}

} // namespace marrow
