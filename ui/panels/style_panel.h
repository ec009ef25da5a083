#pragma once

#include "ui/document/workspace.h"
#include "ui/panels/style_match.h"

#include <QCoreApplication>
#include <QWidget>

class QCheckBox;
class QLabel;
class QRadioButton;
class QSlider;

namespace marrow {

class StyleLibrary;

/// The library of styles. The chosen one is the target's, so the Rig button obeys it until it is removed.
class StylePanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::StylePanel)

public:
    /// `libraryFolder` is the user's own if it is empty.
    explicit StylePanel(Workspace& workspace, const QString& libraryFolder = {});

    /// Puts the style that was last in force back, or else the first one, or else asks for a file.
    void chooseStyle();
    /// Loads a rigged character or a style file in the background, and chooses it.
    void loadExample(const QString& file);
    /// Adds the open rig to the library.
    void saveRigAsStyle(const QString& name);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void createActions();
    void layOut();
    void followDocument();
    void startMatching();
    void apply();
    void applyPlacement(const StyleMatch& match);
    void saveChosen();
    [[nodiscard]] Change placed() const;
    [[nodiscard]] bool placementIsLatest() const;
    void refresh();

    /// What the strength slider moves between.
    struct Placement {
        Rig before;
        Skeleton styled;
        float size = 1;
        int edition = -1; ///< Of the document, when it was last applied.
    };

    Workspace& workspace_;
    StyleLibrary* library_;
    QAction *load_, *save_, *saveRig_, *remove_, *apply_, *stop_;
    QCheckBox* compare_;
    QRadioButton *whole_, *placementOnly_;
    QSlider* strength_;
    QLabel* fit_;
    QWidget* placing_;                   ///< The controls of placement only.
    std::shared_ptr<const Scene> scene_; ///< What `subject_` and `match_` are of.
    std::shared_ptr<Lazy<Subject>> subject_;
    std::optional<StyleMatch> match_;
    std::optional<Placement> placement_;
    Skeleton before_; ///< The joints that the last style replaced.
    int appliedEdition_ = -1;
    bool hidden_ = false, showing_ = false;
};

} // namespace marrow
