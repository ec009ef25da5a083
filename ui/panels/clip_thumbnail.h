#pragma once

#include "core/model/clip.h"

#include <QPointF>

class QColor;
class QPainter;
class QRectF;

namespace marrow {

/// The first seconds of a clip as a stick figure, seen from the front quarter.
class ClipThumbnail {
public:
    static constexpr int framesPerSecond = 15;

    ClipThumbnail() = default; ///< Draws nothing.
    ClipThumbnail(const Clip& clip, const Skeleton& skeleton);

    [[nodiscard]] bool isEmpty() const { return ends_.empty(); }
    /// Any `frame` will do: it loops. The far side of the body is fainter.
    void paint(QPainter& painter, const QRectF& square, int frame, const QColor& colour) const;

private:
    std::vector<bool> far_;  ///< For each bone.
    std::vector<Vec2> ends_; ///< Both of each bone's, frame after frame, in the unit square.
};

} // namespace marrow
