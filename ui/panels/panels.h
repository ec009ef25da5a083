#pragma once

#include <QString>
#include <vector>

class QWidget;

namespace marrow {

struct Workspace;

/// A page of the window. The widget's own QActions (`QWidget::addAction`) are also listed in the Tools menu.
struct Panel {
    QString id; ///< Names it in the stored layout.
    QString title;
    Qt::DockWidgetArea area;
    QWidget* widget;
};

/// The panels of the features, in the order of their tabs. The caller takes the widgets.
[[nodiscard]] std::vector<Panel> featurePanels(Workspace& workspace);

} // namespace marrow
