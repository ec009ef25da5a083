#pragma once

class QToolBar;
class QWidget;

namespace marrow {

class ActionSet;
class Editor;

/// The way through the job: open, rig, the three modes, export; and how the mesh is drawn.
[[nodiscard]] QToolBar* newMainToolBar(const ActionSet& actions);

/// The options of the present mode, for the top of the viewport.
[[nodiscard]] QWidget* newModeToolBar(const ActionSet& actions, Editor& editor);

} // namespace marrow
