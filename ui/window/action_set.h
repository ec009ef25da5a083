#pragma once

#include <QKeySequence>
#include <QString>
#include <functional>
#include <map>

class QAction;
class QMenu;

namespace marrow {

struct ActionSpec {
    const char* id; ///< Its object name, and the name of its icon if there is one.
    QString text;
    const char* keys = ""; ///< Shortcuts, parted by "; ".
    std::function<void()> run;
    std::function<bool()> enabled = nullptr; ///< Always, if there is none.
    std::function<bool()> checked = nullptr; ///< Makes it checkable.
    std::function<bool()> shown = nullptr;   ///< Always, if there is none.
};

/// The window's actions. Each reads its state from the model, so none can disagree with it.
class ActionSet {
public:
    QAction* add(QMenu* menu, ActionSpec spec);
    [[nodiscard]] QAction* operator[](const std::string& id) const { return entries_.at(id).first; }
    void refresh() const;

private:
    std::map<std::string, std::pair<QAction*, ActionSpec>> entries_;
};

} // namespace marrow
