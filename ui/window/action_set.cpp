#include "ui/window/action_set.h"

#include "core/base/files.h"
#include "ui/panels/widgets.h"

#include <QMenu>

namespace marrow {

QAction* ActionSet::add(QMenu* menu, ActionSpec spec) {
    QAction* action = menu->addAction(spec.text);
    action->setObjectName(spec.id);
    // Japanese and Chinese add their mnemonic in brackets, which has no place on a button.
    if (const auto mnemonic = spec.text.indexOf("(&"); mnemonic >= 0) {
        action->setIconText(QString(spec.text).remove(mnemonic, 4));
        action->setToolTip(action->iconText());
    }
    if (*spec.keys != 0) action->setShortcuts(QKeySequence::listFromString(spec.keys));
    action->setCheckable(spec.checked != nullptr);
    action->setIconVisibleInMenu(!action->isCheckable());
    std::error_code ignored;
    if (exists(dataPath("resources/icons") / (std::string(spec.id) + ".svg"), ignored))
        action->setIcon(themeIcon(spec.id));
    if (*spec.keys != 0)
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, action, [this, run = spec.run] {
        run();
        refresh();
    });
    const std::string id = spec.id;
    entries_[id] = {action, std::move(spec)};
    return action;
}

void ActionSet::refresh() const {
    for (const auto& entry : entries_) {
        const auto& [action, spec] = entry.second;
        if (spec.enabled) action->setEnabled(spec.enabled());
        if (spec.shown) action->setVisible(spec.shown());
        if (spec.checked) action->setChecked(spec.checked());
    }
}

} // namespace marrow
