#pragma once

#include "ui/document/workspace.h"

class QWidget;

namespace marrow {

/// The panel that sets how each kind of chain swings.
[[nodiscard]] QWidget* makeSwingPanel(Workspace& workspace);

} // namespace marrow
