#pragma once

#include "core/model/rig.h"

namespace marrow {

/// The part of a clip from one moment to another, moved to start at 0. `from` is before `to`.
[[nodiscard]] Clip trimmed(Clip clip, float from, float to);

/// Played `speed` times as fast.
[[nodiscard]] Clip atSpeed(Clip clip, float speed);

/// With left and right exchanged, on a skeleton that is about symmetric at rest.
[[nodiscard]] Clip mirroredClip(Clip clip, const Skeleton& skeleton);

/// Eased, towards its end, into the pose that it starts with. A clip that travels still does.
[[nodiscard]] Clip looped(const Clip& clip, const Skeleton& skeleton);

/// With a joint whose role is "root" above all others, at the origin, if it has none.
[[nodiscard]] Rig withRoot(Rig rig);

/// With the pelvis's travel over the floor, and its change of heading, handed to the root. The sway of each step stays
/// on the pelvis, and no joint but the root moves differently. Unchanged if the skeleton lacks either.
[[nodiscard]] Clip withRootMotion(const Clip& clip, const Skeleton& skeleton);

} // namespace marrow
