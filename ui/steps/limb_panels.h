#pragma once

#include "core/model/skeleton.h"

#include <QString>

class QAction;
class QWidget;

namespace marrow {

class Editor;
class Viewport;

/// "Left arm", "Right hand", or the joint's own name, for the limb that starts at `first`; -1 is the trunk.
[[nodiscard]] QString limbName(const Skeleton& skeleton, int first);

/// For each hand, the button of its close-up and its number of fingers.
[[nodiscard]] QWidget* newHandPanel(Editor& editor, QAction* rightCloseUp, QAction* leftCloseUp);

/// The uncertain joints by limb. A click on a limb shows it, and selects its next uncertain joint.
[[nodiscard]] QWidget* newDoubtList(Editor& editor, Viewport& viewport);

} // namespace marrow
