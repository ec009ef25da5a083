#pragma once

#include "core/animation/retarget.h"

#include <optional>

namespace marrow {

/// `retarget` for two creatures with the same number of legs on each side; none for any others. The spine, neck, tail
/// and other chains turn as the source's do at the same share of their length. The body and the feet go where the
/// source's do, scaled by the height of the hips, and the legs are bent to join them.
[[nodiscard]] std::optional<Clip> retargetCreature(const Clip& clip, const Skeleton& from, const Rig& to,
                                                   const RetargetOptions& options);

} // namespace marrow
