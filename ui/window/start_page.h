#pragma once

#include <QCoreApplication>
#include <QWidget>

class QListWidget;

namespace marrow {

class ActionSet;
class ProjectFiles;

/// What the window shows until something is open: a place to drop a file, two samples, and the recent files.
class StartPage final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::StartPage)

public:
    StartPage(const ActionSet& actions, ProjectFiles& files);

    void showDragging(bool dragging); ///< Lights the drop zone.

private:
    void showEvent(QShowEvent* event) override;
    [[nodiscard]] QWidget* newDropZone(QAction* open);

    QWidget *zone_ = nullptr, *recentColumn_;
    QListWidget* recent_;
};

} // namespace marrow
