#pragma once

#include "ui/document/workspace.h"

class QWidget;

namespace marrow {

/// The panel that adds chains to what hangs from the open rig: to every such part, or to one that is clicked.
[[nodiscard]] QWidget* makeChainPanel(Workspace& workspace);

} // namespace marrow
