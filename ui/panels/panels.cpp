#include "ui/panels/panels.h"

#include "ui/panels/chain_panel.h"
#include "ui/panels/granularity_panel.h"
#include "ui/panels/label_panel.h"
#include "ui/panels/skin_panel.h"
#include "ui/panels/style_panel.h"
#include "ui/panels/timeline_panel.h"

#include <QCoreApplication>

namespace marrow {

std::vector<Panel> featurePanels([[maybe_unused]] Workspace& workspace) {
    std::vector<Panel> panels;
    panels.push_back(
        {"style", QCoreApplication::translate("Panels", "Style"), Qt::RightDockWidgetArea, new StylePanel(workspace)});
    panels.push_back(
        {"skin", QCoreApplication::translate("Panels", "Skin"), Qt::RightDockWidgetArea, new SkinPanel(workspace)});
    panels.push_back({"chains", QCoreApplication::translate("Panels", "Chains"), Qt::RightDockWidgetArea,
                      makeChainPanel(workspace)});
    panels.push_back({"bones", QCoreApplication::translate("Panels", "Bone Map"), Qt::RightDockWidgetArea,
                      new LabelPanel(workspace)});
    panels.push_back({"timeline", QCoreApplication::translate("Panels", "Timeline"), Qt::BottomDockWidgetArea,
                      new TimelinePanel(workspace)});
    panels.push_back({"granularity", QCoreApplication::translate("Panels", "Granularity"), Qt::RightDockWidgetArea,
                      new GranularityPanel(workspace)});
    return panels;
}

} // namespace marrow
