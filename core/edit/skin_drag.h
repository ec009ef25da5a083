#pragma once

#include "core/edit/body_mirror.h"
#include "core/edit/brush.h"

namespace marrow {

/// Moves the skin of a posed rig by changing its weights (Mohr, Tokheim and Gleicher 2003, "Direct Manipulation of
/// Interactive Character Skins"). A blended vertex can reach just the hull of the places where each of its joints
/// alone would put it, so the wanted place is projected onto that hull, and the weights are its coordinates.
/// It refers to `surface` and `mask`, and treats locks and paint marks as a brush does.
class SkinDrag {
public:
    /// Takes hold of the skin within the brush's radius of `centre`. The rig must have weights.
    SkinDrag(Rig rig, const PaintSurface& surface, const Pose& pose, const SurfacePoint& centre, const Brush& brush,
             VertexMask mask = {});

    struct Corner {
        int joint;
        Vec3 place;
    };
    /// Where the held point would be with all its free weight on each of the joints nearby.
    [[nodiscard]] std::vector<Corner> reach() const;
    /// Whether the pose moves those joints apart at all. If not, no weights can move the skin.
    [[nodiscard]] bool canMove() const { return spread_ > 0.02f * radius_; }
    [[nodiscard]] const Vec3& start() const { return centre_.start; } ///< Of the held point, posed.

    struct Dragged {
        Rig rig;
        Vec3 reached; ///< By the held point.
    };
    /// With the held point as near to `target` as weights can put it, as seen along the unit vector `sight`. The skin
    /// around it follows less and less.
    [[nodiscard]] Dragged towards(const Vec3& target, const Vec3& sight) const;

private:
    struct Held {
        int node = -1;
        float share = 1;          ///< Of the drag.
        WeightRow row;            ///< The free joints that it has or may get.
        std::vector<Vec3> places; ///< Where each of them alone would put it.
        Vec3 start{0, 0, 0};
    };
    struct Echo {
        int node;
        SurfacePoint source;
    };
    [[nodiscard]] WeightRow solved(const Held& held, const Vec3& offset, const Mat3& metric) const;

    Rig rig_;
    const PaintSurface& surface_;
    VertexMask mask_;
    BodyMirror mirror_;
    Held centre_;
    std::vector<Held> held_;
    std::vector<Echo> echoes_; ///< The nodes on the other side that change alike.
    float radius_, spread_ = 0;
};

} // namespace marrow
