#pragma once

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QToolButton;

namespace marrow {

class StylePanel;
struct Workspace;

/// A card for each engine, and one for the artist's own rig, on which a rigged character can be dropped.
class TargetCards final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::TargetCards)

public:
    TargetCards(Workspace& workspace, StylePanel& styles);

private:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    QToolButton* addCard(const QString& id, const QString& name);
    void showTarget();

    Workspace& workspace_;
    StylePanel& styles_;
    std::vector<QToolButton*> cards_; ///< As `Target::engines`, and then the own rig's.
    QLabel* about_;
};

} // namespace marrow
