#pragma once

#include "core/model/skeleton.h"

#include <limits>

namespace marrow {

/// A humanoid whose nearly straight knees and elbows lie in the planes that they flex in, and are bent by at least
/// `degrees`, so that inverse kinematics bends them the right way. The limb's three joints share the correction, and
/// none moves farther than `mostShift`. A limb with a pinned joint stays as it is, and so do all orientations.
[[nodiscard]] Skeleton withPreBend(Skeleton skeleton, float degrees,
                                   float mostShift = std::numeric_limits<float>::infinity());

/// After `orientHumanoid`: rolls the two bones at each knee and elbow until they share an axis that is square to both.
/// A limb that is straight, or bent a way that no such joint bends, keeps the axes that it has.
void alignHinges(Skeleton& skeleton);

} // namespace marrow
