#pragma once

#include "ui/render/camera.h"

#include <QString>
#include <optional>

class QPainter;

/// What the viewport writes and draws in its corners.
namespace marrow {

struct Rig;

/// The axes as the camera sees them, in the top right corner.
void paintAxes(QPainter& painter, const Camera& camera);
/// The view along the axis whose knob is at `place`, if any.
[[nodiscard]] std::optional<Viewpoint> axisKnobAt(const Camera& camera, const Vec2& place);

/// The heat scale from 0 to 1, in the bottom left corner.
void paintHeatScale(QPainter& painter, const Camera& camera);

/// The rig's cuts as lines, in the bind pose, with number `chosen` in white.
void paintCuts(QPainter& painter, const Camera& camera, const Rig& rig, int chosen);

/// "Front", "Side" or "Back" for a camera that looks along an axis, or else an empty string.
[[nodiscard]] QString viewName(const Camera& camera);

/// Plain text on a dark plate, whose top left corner is at `place`.
void paintLabel(QPainter& painter, const Vec2& place, const QString& text);

} // namespace marrow
