#include "ui/window/notices.h"

#include "ui/document/document.h"
#include "ui/document/jobs.h"
#include "ui/panels/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>
#include <QUndoStack>

namespace marrow {
namespace {

QLabel* newPlainLabel() {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    return label;
}

} // namespace

FailureBanner::FailureBanner(Document& document) {
    setObjectName("banner");
    QLabel* label = newPlainLabel();
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QToolButton;
    dismiss->setText(tr("Dismiss"));
    auto* row = new QHBoxLayout(this);
    row->addWidget(label, 1);
    row->addWidget(dismiss);
    hide();
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(&document, &Document::replaced, this, &QWidget::hide);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &QWidget::hide);
    connect(&document, &Document::failed, this, [this, label](const QString& text) {
        label->setText(text);
        show();
    });
}

WarningList::WarningList(Document& document) {
    setAccessibleName(tr("Warnings"));
    setWordWrap(true);
    connect(&document, &Document::warned, this, &WarningList::add);
    connect(&document, &Document::failed, this, &WarningList::add);
    connect(&document, &Document::replaced, this, &QListWidget::clear);
}

void WarningList::add(const QString& text) {
    qDeleteAll(findItems(text, Qt::MatchExactly));
    addItem(new QListWidgetItem(themeIcon("warning"), text));
    scrollToBottom();
}

StatusBar::StatusBar(Jobs& jobs, const WarningList& warnings, const std::function<void()>& showWarnings)
    : jobs_(jobs), hint_(newPlainLabel()), stage_(newPlainLabel()), progress_(new QProgressBar),
      cancel_(new QToolButton), poll_(new QTimer(this)) {
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setIndent(6);
    addWidget(hint_, 1);
    progress_->setFixedSize(180, 16);
    progress_->setAccessibleName(tr("Progress"));
    cancel_->setText(tr("Cancel"));
    cancel_->setObjectName("cancelJob");
    auto* count = new QToolButton;
    count->setIcon(themeIcon("warning"));
    count->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    count->setAutoRaise(true);
    for (QWidget* widget : std::initializer_list<QWidget*>{stage_, progress_, cancel_, count})
        addPermanentWidget(widget);
    setMinimumHeight(count->sizeHint().height() + 8); // So that a job does not resize the viewport.

    const auto recount = [count, model = warnings.model()] {
        count->setText(tr("Warnings: %1").arg(model->rowCount()));
        count->setVisible(model->rowCount() > 0);
    };
    connect(warnings.model(), &QAbstractItemModel::rowsInserted, this, recount);
    connect(warnings.model(), &QAbstractItemModel::modelReset, this, recount);
    connect(count, &QToolButton::clicked, this, showWarnings);
    connect(cancel_, &QToolButton::clicked, &jobs, qOverload<>(&Jobs::cancel));
    connect(&jobs, &Jobs::changed, this, &StatusBar::showJob);
    connect(poll_, &QTimer::timeout, this, &StatusBar::showJob);
    recount();
    showJob();
}

void StatusBar::setHint(const QString& hint) {
    hint_->setText(hint);
}

void StatusBar::showJob() {
    const auto report = jobs_.report();
    for (QWidget* widget : std::initializer_list<QWidget*>{stage_, progress_, cancel_})
        widget->setVisible(report.has_value());
    if (!report) return poll_->stop();
    stage_->setText(report->text);
    progress_->setValue(qRound(100 * report->fraction));
    poll_->start(80);
}

} // namespace marrow
