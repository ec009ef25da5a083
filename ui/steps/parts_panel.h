#pragma once

#include "core/model/parts.h"
#include "ui/tools/editor.h"

#include <QCoreApplication>
#include <QWidget>

class QComboBox;
class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace marrow {

/// Lists the parts, the cuts and the meshes. What is selected, here or in the view, can be retagged or hidden, and
/// cuts can be added and removed. Each is one undo step.
class PartsPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::PartsPanel)

public:
    explicit PartsPanel(Editor& editor);

    /// Puts the buttons of the tools that select a region, and their options, under the list.
    void setTools(QWidget* tools);

private:
    QAction* offer(const char* name, const QString& text, const QString& tip, const std::function<void()>& run);
    void list();
    void enable();
    void selectRows();
    void tag(PartKind kind);
    void setHidden(const std::vector<int>& vertices, bool hidden);
    void addCut();
    void removeCut();
    [[nodiscard]] std::vector<int> verticesOf(const QTreeWidgetItem& row) const;
    [[nodiscard]] std::vector<int> selectedVertices() const;
    [[nodiscard]] int selectedCut() const;

    Editor& editor_;
    Document& document_;
    QTreeWidget* tree_;
    QComboBox* joint_;
    QList<QAction*> needRegion_;
    QAction *showAll_, *addCut_, *removeCut_;
    std::weak_ptr<const Scene> listedScene_;
    std::weak_ptr<const Parts> listedParts_;
    bool selecting_ = false;
};

} // namespace marrow
