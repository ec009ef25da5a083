#pragma once

#include "ui/render/view.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace marrow {

[[nodiscard]] inline QPointF pointOf(const Vec2& place) {
    return {place.x(), place.y()};
}

[[nodiscard]] inline QColor colourOf(const Vec3& colour) {
    return QColor::fromRgbF(colour.x(), colour.y(), colour.z());
}

/// Blue on the left, orange on the right, and pale in the centre.
[[nodiscard]] QColor colourOf(Side side);

/// Of the ring round a doubtful joint.
[[nodiscard]] QColor doubtColour();

/// Red, green and blue for X, Y and Z.
[[nodiscard]] QColor axisColour(int axis);

struct Highlights {
    int selected = -1, hovered = -1;
    bool faint = false;              ///< Outlines only, so that the colours on the mesh stay readable.
    std::vector<int> selection = {}; ///< More joints that are selected.
    bool axes = false;               ///< Whether each joint shows its own.
};

/// Octahedral bones and round joints, over whatever is there. Doubtful joints get a ring, and pinned ones a dot.
void paintSkeleton(QPainter& painter, const Camera& camera, const Skeleton& skeleton, const Pose& pose,
                   const Highlights& highlights = {});

/// A thin, dashed skeleton, with a line from each joint to its namesake in `present`.
void paintGhosts(QPainter& painter, const Camera& camera, const Skeleton& ghosts, const Skeleton& present);

} // namespace marrow
