#pragma once

#include <QString>
#include <functional>

class QWidget;

namespace marrow {

/// The stages of the work, in their order. Each has a page in the window's one panel.
enum class Step { Model, Skeleton, Skin, Cloth, Animate, Export };

/// A section of a step's page. The widget's own QActions (`QWidget::addAction`) are also listed in the Tools menu.
struct Panel {
    QString id; ///< Names it in the stored layout.
    QString title;
    Step step;
    QWidget* widget;
    bool open = true;                        ///< Whether it starts unfolded.
    std::function<bool()> offered = nullptr; ///< Whether it has anything to offer now; always, if there is none.
};

} // namespace marrow
