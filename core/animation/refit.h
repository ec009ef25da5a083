#pragma once

#include "core/model/rig.h"

namespace marrow {

/// Two skeletons in one body, in one pose and one space. For each joint of `after`, the joint of `before` that moved
/// the same flesh, or -1 if it only follows its parent. Humanoids pair by role. Other joints pair by the weights that
/// they share, or without weights by where their bones lie. A mesh of `after` may have more vertices, at its end.
[[nodiscard]] std::vector<int> predecessorsOf(const Rig& before, const Rig& after);

/// `after` with the clips of `before` ahead of its own, and with its sockets. Each joint turns and scales as its
/// predecessor did, about its own pivot. Tracks of morphs and nodes stay as they are.
[[nodiscard]] Rig withMotionOf(const Rig& before, Rig after, std::span<const int> predecessors);

/// The rig on another skeleton for the same body, with its clips, sockets, locks and correctives. Each weight goes to
/// the new joint that has the old one's place, so painted weights stand and the rest are fit to be bound again.
[[nodiscard]] Rig refitted(const Rig& rig, Skeleton skeleton);

} // namespace marrow
