#include "ui/panels/panels.h"

#include "ui/panels/label_panel.h"

#include <QCoreApplication>

namespace marrow {

std::vector<Panel> featurePanels([[maybe_unused]] Workspace& workspace) {
    std::vector<Panel> panels;
    panels.push_back({"bones", QCoreApplication::translate("Panels", "Bone Map"), Qt::RightDockWidgetArea,
                      new LabelPanel(workspace)});
    return panels;
}

} // namespace marrow
