#pragma once

#include "ui/tools/joint_commands.h"

#include <QTreeWidget>

namespace marrow {

/// The skeleton as a tree. A double click renames a joint, and dropping it on another reparents it.
class Outliner final : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::Outliner)

public:
    explicit Outliner(Editor& editor);

    /// Shows only the joints whose names hold `text`, and their ancestors.
    void setFilter(const QString& text);

private:
    void resizeEvent(QResizeEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void commitData(QWidget* editor) override;
    void followRig();
    void followSelection();

    /// All that a line shows.
    struct Row {
        std::string name;
        int parent;
        QString icon;
        bool operator==(const Row&) const = default;
    };

    Document& document_;
    JointCommands commands_;
    std::vector<Row> rows_;
    std::vector<QTreeWidgetItem*> items_; ///< By joint.
    QString filter_;
    bool selecting_ = false; ///< Whether the selection that is changing comes from here.
};

} // namespace marrow
