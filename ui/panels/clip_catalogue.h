#pragma once

#include "ui/panels/clip_sources.h"
#include "ui/panels/clip_thumbnail.h"

#include <QAbstractListModel>
#include <QCoreApplication>

namespace marrow {

/// The built-in clips, and those in the user's folders. All reading is done in the background: files are listed first,
/// and then opened a few at a time, beginning with those that are looked at. A file then has a row for each clip.
class ClipCatalogue final : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(marrow::ClipCatalogue)

public:
    static constexpr int searchRole = Qt::UserRole; ///< The clip's name and its file's place in the folder.

    struct Entry {
        ClipSource source;
        QString title;
        QString place; ///< Of its file, from the user's folder on. Empty for a built-in clip.
        QString note;  ///< Its length, or why it cannot be read.
        ClipThumbnail thumbnail;
        bool opened = false;
        mutable int lookedAt = 0;
    };

    ClipCatalogue(Workspace& workspace, QObject* parent);

    /// Lists them anew. Folders are searched to any depth.
    void setFolders(const QStringList& folders);
    /// Nothing is read while no one is watching.
    void setWatched(bool watched);
    /// The row's entry, which is now the next to be opened.
    [[nodiscard]] const Entry& lookAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    void listBuiltIns();
    void carryOn();
    void list();
    void openSome();
    /// Puts `entries` in the place of `count` rows from `first`.
    void replace(int first, int count, std::vector<Entry> entries);

    Workspace& workspace_;
    QStringList folders_;
    std::vector<Entry> entries_;
    int builtIns_ = 0; ///< They come first.
    Rig model_;        ///< The bare skeleton that they are shown on.
    bool watched_ = false, listed_ = false;
    mutable int looks_ = 0;
};

} // namespace marrow
