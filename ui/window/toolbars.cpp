#include "ui/window/toolbars.h"

#include "ui/window/action_set.h"

#include <QCoreApplication>
#include <QToolBar>
#include <QToolButton>

namespace marrow {

QToolBar* newToolBar(const ActionSet& actions) {
    auto* bar = new QToolBar(QCoreApplication::translate("ToolBars", "Toolbar"));
    bar->setObjectName("mainToolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    // The steps start at a fixed place, so that they stay put as more of them appear.
    for (const std::string name :
         {"open", "save", "undo", "redo", "|", "step-model", "step-skeleton", "step-skin", "step-cloth", "step-animate",
          "step-export", " ", "textured", "solid", "x-ray", "wireframe", "|", "show-skeleton", "frame-all"}) {
        if (name == "|") {
            bar->addSeparator();
        } else if (name == " ") {
            auto* gap = new QWidget;
            gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
            bar->addWidget(gap);
        } else {
            bar->addAction(actions[name]);
            auto* button = static_cast<QToolButton*>(bar->widgetForAction(actions[name]));
            button->setFocusPolicy(Qt::TabFocus);
            button->setProperty("step", name.starts_with("step-"));
            if (name.starts_with("step-")) button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
    return bar;
}

} // namespace marrow
