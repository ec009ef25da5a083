#include "ui/steps/step_panel.h"

#include "ui/panels/widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTimer>
#include <QToolButton>

namespace marrow {

StepPanel::StepPanel() : pages_(new QStackedWidget) {
    setObjectName("stepPanel");
    setMinimumWidth(300);
    for (QBoxLayout*& column : columns_) {
        auto* page = new QWidget;
        column = new QVBoxLayout(page);
        column->setContentsMargins(12, 8, 12, 8);
        column->setSpacing(8);
        column->addStretch();
        auto* scroller = new QScrollArea;
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setWidgetResizable(true);
        scroller->setWidget(page);
        pages_->addWidget(scroller);
    }
    QBoxLayout* column = columnIn(this);
    column->setSpacing(0);
    column->addWidget(pages_, 1);
}

void StepPanel::add(const Panel& panel) {
    auto* frame = new QWidget;
    auto* heading = new QToolButton;
    heading->setObjectName(panel.id + "Heading");
    heading->setProperty("heading", true);
    heading->setText(panel.title);
    heading->setCheckable(true);
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    heading->setFocusPolicy(Qt::TabFocus);
    QBoxLayout* inside = columnIn(frame);
    inside->addWidget(heading);
    inside->addWidget(panel.widget);
    if (panel.widget->layout()) panel.widget->layout()->setContentsMargins({});
    if (panel.title.isEmpty()) heading->hide();
    const auto unfold = [heading, widget = panel.widget](bool open) {
        heading->setIcon(themeIcon(open ? "unfolded" : "folded"));
        widget->setVisible(open);
    };
    heading->setChecked(panel.open);
    unfold(panel.open);
    connect(heading, &QToolButton::toggled, this, unfold);
    QBoxLayout* column = columns_[static_cast<int>(panel.step)];
    column->insertWidget(column->count() - 1, frame);
    sections_.push_back({panel, frame, heading});
    for (QWidget* field : frame->findChildren<QWidget*>())
        if (field->inherits("QAbstractSpinBox") || field->inherits("QComboBox") || field->inherits("QSlider")) {
            if (field->focusPolicy() == Qt::WheelFocus) field->setFocusPolicy(Qt::StrongFocus);
            field->installEventFilter(this);
        }
}

/// The wheel scrolls the page, and does not edit whichever field happens to pass under the pointer.
bool StepPanel::eventFilter(QObject* field, QEvent* event) {
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(field)->hasFocus()) return false;
    event->ignore();
    return true;
}

void StepPanel::setFooter(QWidget* footer) {
    layout()->addWidget(footer);
}

std::vector<Panel> StepPanel::panels() const {
    std::vector<Panel> panels;
    for (const Section& section : sections_) panels.push_back(section.panel);
    return panels;
}

Step StepPanel::step() const {
    return static_cast<Step>(pages_->currentIndex());
}

void StepPanel::setStep(Step step) {
    pages_->setCurrentIndex(static_cast<int>(step));
}

void StepPanel::reveal(QWidget* widget) {
    show();
    for (const Section& section : sections_) {
        if (!section.frame->isAncestorOf(widget)) continue;
        section.heading->setChecked(true);
        auto* scroller = static_cast<QScrollArea*>(pages_->widget(static_cast<int>(section.panel.step)));
        QTimer::singleShot(0, widget, [=] { scroller->ensureWidgetVisible(widget); }); // Once it is laid out.
    }
}

void StepPanel::refresh() {
    for (const Section& section : sections_)
        if (section.panel.offered) section.frame->setVisible(section.panel.offered());
}

QStringList StepPanel::toggled() const {
    QStringList ids;
    for (const Section& section : sections_)
        if (section.heading->isChecked() != section.panel.open) ids << section.panel.id;
    return ids;
}

void StepPanel::setToggled(const QStringList& ids) {
    for (const Section& section : sections_)
        section.heading->setChecked(section.panel.open != ids.contains(section.panel.id));
}

} // namespace marrow
