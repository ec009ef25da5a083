#pragma once

class QWidget;

namespace marrow {

class Editor;

/// The brush's radius and, if wanted, its strength: each a slider and a number that can be typed.
[[nodiscard]] QWidget* newBrushForm(Editor& editor, bool withStrength);

} // namespace marrow
