#pragma once

#include "ui/document/workspace.h"

class QAction;
class QWidget;

namespace marrow {

/// The panel that simulates flesh and fits the skin to it. `brush` chooses the muscle brush.
[[nodiscard]] QWidget* makeFleshPanel(Workspace& workspace, QAction* brush);

} // namespace marrow
