#pragma once

#include "ui/panels/clip_sources.h"

#include <QCoreApplication>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QListView;
class QMenu;
class QSortFilterProxyModel;
class QTimer;

namespace marrow {

class ClipCatalogue;
class PresetBox;

/// The built-in clips and the user's own, as moving thumbnails: to search, adjust, add and export.
class ClipLibraryPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::ClipLibraryPanel)

public:
    explicit ClipLibraryPanel(Workspace& workspace);

    /// Lists the clips in a folder too, from now on.
    void addFolder(const QString& folder);
    /// Writes a file for each chosen clip.
    void exportTo(const QString& folder);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    QWidget* makeList();
    QWidget* makeOptions();
    QAction* addTool(const QString& name, const QString& text, const std::function<void()>& triggered);
    void setFolders(const QStringList& folders);
    void enable();
    [[nodiscard]] std::vector<ClipSource> chosen() const;
    [[nodiscard]] ClipOptions options() const;

    Workspace& workspace_;
    ClipCatalogue* catalogue_;
    QSortFilterProxyModel* found_;
    QListView* list_ = nullptr;
    QTimer* ticker_;
    QAction *add_ = nullptr, *export_ = nullptr;
    QMenu* folderMenu_ = nullptr;
    QLabel* status_;
    QDoubleSpinBox *from_ = nullptr, *to_ = nullptr, *speed_ = nullptr, *spacing_ = nullptr;
    QCheckBox *loop_ = nullptr, *mirror_ = nullptr, *rootMotion_ = nullptr;
    QComboBox* format_ = nullptr;
    PresetBox* preset_ = nullptr;
    QStringList folders_;
};

} // namespace marrow
