#pragma once

class QWidget;

namespace marrow {

struct Workspace;

/// Has Blender install and enable our add-on, in the background, and point it at this program. Asks where Blender is
/// if it is not on the PATH. `parent` owns the dialogs.
void installBlenderAddOn(Workspace& workspace, QWidget* parent);

} // namespace marrow
