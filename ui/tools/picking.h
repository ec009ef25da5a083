#pragma once

#include "ui/tools/tool.h"

namespace marrow {

struct JointPick {
    int joint = -1; ///< For a bone, the joint that turns it.
    bool onBone = false;
    Vec3 point{0, 0, 0}; ///< The posed joint, or the place on its bone.
};

/// The posed joint under the pointer, or failing that the bone. Of joints that coincide, the selected or nearest wins.
[[nodiscard]] JointPick pickJoint(const Document& document, const Pointer& pointer);

/// Pixels from `place` to the segment between two places.
[[nodiscard]] float pixelsToSegment(const Vec2& place, const Vec2& from, const Vec2& to);

} // namespace marrow
