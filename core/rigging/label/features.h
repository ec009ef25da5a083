#pragma once

#include "core/neural/backend.h"
#include "core/rigging/label/evidence.h"

namespace marrow::label {

/// The sizes of the network's inputs; core/neural/torch/label_network.cpp has the same.
inline constexpr int jointFeatureCount = 56, pairFeatureCount = 10;

/// How the vertices that follow one joint lie about it, in the rig's units.
struct Flesh {
    float share = 0;       ///< Of the whole surface.
    Vec3 offset{0, 0, 0};  ///< From the joint to their centre.
    Vec3 extents{0, 0, 0}; ///< Their standard deviations along their principal axes, largest first.
};

/// One entry per joint, or none for a rig without weights.
[[nodiscard]] std::vector<Flesh> fleshOf(const Rig& rig);

/// What the network sees of a skeleton. Most of it is the same in any placement; the rest are coordinates, which the
/// network learns to trust only so far.
struct Features {
    std::vector<int> joints;  ///< Those that it sees, rising. Of a very large skeleton, the twigs are left out.
    std::vector<float> each;  ///< joints x jointFeatureCount.
    std::vector<float> pairs; ///< joints x joints x pairFeatureCount.
};

/// `turn` is applied to the coordinates. `flesh` may be empty.
[[nodiscard]] Features featuresOf(const Tree& tree, const Mat3& turn, std::span<const Flesh> flesh);

/// The network's inputs "joints", "pairs" and "present", padded to the largest skeleton.
[[nodiscard]] neural::Arrays batchOf(std::span<const Features> skeletons);

} // namespace marrow::label
