#pragma once

#include "core/base/message.h"
#include "core/model/pose.h"
#include "core/model/rig.h"

namespace marrow {

/// A stride, a crouch and a reach overhead, for a humanoid in any bind pose and placement and with any joint axes.
/// Empty for any other skeleton.
[[nodiscard]] std::vector<Pose> testPoses(const Skeleton& skeleton);

/// Sheets of skin that stretch between parts that move apart.
struct Webbing {
    /// The share of the posed surface's area, in the worst of `testPoses`, that is in triangles with an edge over five
    /// times as long as at rest. Good rigs of clean meshes have under 0.01.
    float share = 0;
    std::vector<Message> places; ///< A sentence for each place that has much of it, worst first.
};

/// None without weights, or for a creature. Of a heavy mesh it takes an even sample, so it is always quick.
[[nodiscard]] Webbing webbingOf(const Rig& rig);

/// What to tell the user if there is enough to see: how much, where, and what to do. Otherwise empty.
[[nodiscard]] std::vector<Message> wordsFor(const Webbing& webbing);

} // namespace marrow
