#pragma once

class QWidget;

namespace marrow {

struct Workspace;

/// Opens the export dialog, named "exportDialog", and returns at once. The dialog lists the problems that its choices
/// would meet. When it is accepted it remembers them, and writes the file named in "exportPath" as a job.
void exportRig(Workspace& workspace, QWidget* parent);

} // namespace marrow
