#pragma once

#include "ui/document/workspace.h"

class QWidget;

namespace marrow {

/// The panel that finds and rigs the face, and lets its landmarks be dragged.
[[nodiscard]] QWidget* makeFacePanel(Workspace& workspace);

/// The panel that tries a face out: a slider for each shape, a target for the eyes, and clips that blink and talk.
[[nodiscard]] QWidget* makeExpressionPanel(Workspace& workspace);

} // namespace marrow
