#include "ui/panels/panels.h"

#include <QCoreApplication>

namespace marrow {

std::vector<Panel> featurePanels([[maybe_unused]] Workspace& workspace) {
    std::vector<Panel> panels;
    return panels;
}

} // namespace marrow
