#pragma once

#include "ui/steps/step.h"

#include <QWidget>
#include <array>

class QBoxLayout;
class QStackedWidget;
class QToolButton;

namespace marrow {

/// The window's one panel: a page of folding sections for each step, over a footer that always shows.
class StepPanel final : public QWidget {
public:
    StepPanel();

    /// Takes the widget, and puts it at the end of its step's page. A section without a title cannot be folded.
    void add(const Panel& panel);
    void setFooter(QWidget* footer);
    [[nodiscard]] std::vector<Panel> panels() const;

    [[nodiscard]] Step step() const;
    void setStep(Step step);
    /// Unfolds the section that holds `widget`, and scrolls to it.
    void reveal(QWidget* widget);
    /// Shows just the sections that have something to offer.
    void refresh();

    /// The ids of the sections that the user has folded or unfolded.
    [[nodiscard]] QStringList toggled() const;
    void setToggled(const QStringList& ids);

private:
    bool eventFilter(QObject* field, QEvent* event) override;

    struct Section {
        Panel panel;
        QWidget* frame;
        QToolButton* heading;
    };

    QStackedWidget* pages_;
    std::array<QBoxLayout*, 6> columns_{}; ///< By Step.
    std::vector<Section> sections_;
};

} // namespace marrow
