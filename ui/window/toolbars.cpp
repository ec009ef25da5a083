#include "ui/window/toolbars.h"

#include "ui/tools/editor.h"
#include "ui/window/action_set.h"

#include <QCoreApplication>
#include <QLabel>
#include <QLocale>
#include <QSlider>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace marrow {
namespace {

/// Adds buttons by their actions' names. A name that ends in ':' also shows its text, and "|" is a separator.
void addButtons(QToolBar* bar, const ActionSet& actions, std::initializer_list<std::string> names) {
    for (const std::string& name : names) {
        if (name == "|") {
            bar->addSeparator();
            continue;
        }
        QAction* action = actions[name.substr(0, name.find(':'))];
        bar->addAction(action);
        auto* button = static_cast<QToolButton*>(bar->widgetForAction(action));
        button->setFocusPolicy(Qt::TabFocus);
        if (name.ends_with(':')) button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
}

/// A slider for a setting, in steps of `step`.
void addSlider(QToolBar* bar, Editor& editor, const QString& name, float ToolSettings::*setting, float step, int least,
               int most) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(least, most);
    slider->setFixedWidth(90);
    slider->setAccessibleName(name);
    auto* label = new QLabel(name);
    label->setContentsMargins(6, 0, 4, 0);
    bar->addWidget(label);
    bar->addWidget(slider);
    const auto show = [=, &editor] {
        const QSignalBlocker quiet(slider);
        slider->setValue(qRound(editor.settings().*setting / step));
        slider->setToolTip(QLocale().toString(editor.settings().*setting, 'g', 2));
    };
    show();
    QObject::connect(&editor, &Editor::changed, slider, show);
    QObject::connect(slider, &QSlider::valueChanged, &editor,
                     [=, &editor](int value) { editor.set(setting, step * static_cast<float>(value)); });
}

} // namespace

QToolBar* newMainToolBar(const ActionSet& actions) {
    auto* bar = new QToolBar(QCoreApplication::translate("ToolBars", "Toolbar"));
    bar->setObjectName("mainToolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    addButtons(bar, actions,
               {"open:", "save", "undo", "redo", "|", "rig:", "|", "joint-mode:", "pose-mode:", "weight-mode:", "|",
                "export:"});
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    addButtons(bar, actions, {"textured", "solid", "x-ray", "wireframe", "|", "show-skeleton", "frame-all"});
    return bar;
}

QWidget* newModeToolBar(const ActionSet& actions, Editor& editor) {
    std::array<QToolBar*, 3> bars{new QToolBar, new QToolBar, new QToolBar}; // By Mode.
    addButtons(bars[0], actions,
               {"mirror:", "move-children", "weights-follow", "|", "add-joint", "insert-joint", "delete-joint", "|",
                "next-doubtful:", "solve:"});
    addButtons(bars[1], actions, {"test-motion:", "reset-pose:", "|", "linear:", "dual:", "split:"});
    addButtons(bars[2], actions, {"brush-add", "brush-subtract", "brush-smooth", "brush-replace", "|"});
    addSlider(bars[2], editor, QCoreApplication::translate("ToolBars", "Size"), &ToolSettings::brushSize, 0.002f, 1,
              100);
    addSlider(bars[2], editor, QCoreApplication::translate("ToolBars", "Strength"), &ToolSettings::brushStrength, 0.01f,
              0, 100);
    addButtons(bars[2], actions, {"|", "mirror", "lock", "bind-piece", "all-weights", "test-motion"});
    auto* stack = new QStackedWidget;
    for (QToolBar* bar : bars) {
        bar->setIconSize({18, 18});
        stack->addWidget(bar);
    }
    const Document& document = editor.document();
    QObject::connect(&document, &Document::modeChanged, stack,
                     [stack, &document] { stack->setCurrentIndex(static_cast<int>(document.mode())); });
    return stack;
}

} // namespace marrow
