#pragma once

#include <QIcon>
#include <initializer_list>

class QAction;
class QBoxLayout;
class QDropEvent;
class QLabel;
class QToolButton;
class QWidget;

/// The small things that every panel is made of.
namespace marrow {

/// resources/icons/NAME.svg.
[[nodiscard]] QIcon themeIcon(const QString& name);

/// A button for `action` that takes the width that it is given, with its text beside any icon.
[[nodiscard]] QToolButton* wideButton(QAction* action);

/// Side by side, equally wide.
[[nodiscard]] QBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);

/// A panel's layout, without margins of its own.
QBoxLayout* columnIn(QWidget* panel);

/// Dimmed plain text that wraps.
[[nodiscard]] QLabel* newNote(const QString& text = {});

/// Makes a style sheet's rule for that property take effect.
void setLook(QWidget* widget, const char* property, bool on);

/// The first local file, or an empty string.
[[nodiscard]] QString droppedFile(const QDropEvent& event);

/// "*.fbx *.glb" and so on, for every kind of model that can be read.
[[nodiscard]] QString modelPatterns();

} // namespace marrow
