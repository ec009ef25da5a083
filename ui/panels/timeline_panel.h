#pragma once

#include <QCoreApplication>
#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace marrow {

struct Workspace;

/// The rig's clips: adds them from files or from the stock, plays, steps and scrubs them, and removes them.
class TimelinePanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::TimelinePanel)

public:
    explicit TimelinePanel(Workspace& workspace);

    /// Retargets the clips of a file, or the built-in clip of that name, as `marrow::addClips` does.
    void addClips(const QString& fileOrName);

private:
    QAction* addTool(const QString& name, const QString& text);
    void chooseFile();
    void togglePlaying();
    void step(int by);
    void removeClip();
    void listClips();
    void showPlayer();
    void showTime();

    Workspace& workspace_;
    QAction *play_, *back_, *forward_, *remove_;
    QList<QAction*> adders_;
    QComboBox* clips_;
    QSlider* slider_;
    QLabel* time_;
};

} // namespace marrow
