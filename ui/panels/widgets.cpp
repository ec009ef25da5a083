#include "ui/panels/widgets.h"

#include "core/io/formats.h"
#include "ui/document/wording.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QStyle>
#include <QToolButton>

namespace marrow {

QIcon themeIcon(const QString& name) {
    return QIcon(textOf(dataPath("resources/icons")) + "/" + name + ".svg");
}

QToolButton* wideButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QBoxLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QWidget* widget : widgets) row->addWidget(widget, 1);
    return row;
}

QBoxLayout* columnIn(QWidget* panel) {
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(5);
    return column;
}

QLabel* newNote(const QString& text) {
    auto* note = new QLabel;
    note->setTextFormat(Qt::PlainText);
    note->setText(text);
    note->setWordWrap(true);
    note->setProperty("note", true);
    return note;
}

void setLook(QWidget* widget, const char* property, bool on) {
    if (widget->property(property).toBool() == on) return;
    widget->setProperty(property, on);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

QString modelPatterns() {
    QStringList patterns;
    for (const std::string_view extension : modelExtensions)
        patterns << '*' + QString::fromStdString(std::string(extension));
    return patterns.join(' ');
}

} // namespace marrow
