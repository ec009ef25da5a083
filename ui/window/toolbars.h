#pragma once

class QToolBar;

namespace marrow {

class ActionSet;

/// Files and history, the steps in the middle, and how the mesh is drawn.
[[nodiscard]] QToolBar* newToolBar(const ActionSet& actions);

} // namespace marrow
