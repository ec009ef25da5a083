#pragma once

#include "core/rigging/style/style.h"

namespace marrow {

/// What an artist did on purpose with one joint, and so must hold in any character. Each index is -1 for none.
struct Habit {
    int bone = -1;          ///< The joint of the guide that moves the same flesh.
    int aim = -1;           ///< The child that one of its axes points at.
    int mirror = -1;        ///< Its mirror image; itself if it lies on the middle plane.
    int twin = -1;          ///< A joint at the same place, which it follows: an IK target's foot.
    int from = -1, to = -1; ///< Two joints on the straight line between which it lies.
    bool attached = false;  ///< It, or a joint above it, carries weight.
    bool inside = false;    ///< It carries weight and lies under the skin.
    bool floorRoot = false; ///< A control on the floor, under the middle of the body.
};

/// One for each joint of the style's skeleton.
[[nodiscard]] std::vector<Habit> habitsOf(const Style& style);

} // namespace marrow
