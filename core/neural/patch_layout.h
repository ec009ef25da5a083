#pragma once

namespace marrow::neural {

/// The sizes of one patch network.
///
/// Inputs:  "centres" [batch, patches, 6], each patch's centre and normal, within about the unit ball;
///          "edges" [batch, patches, neighbours, 6], each neighbour's offset from its centre, and its normal.
/// Outputs: "joints" [batch, joints, 3]; "spread" [batch, joints], the logarithm of each one's expected error;
///          "traits" [batch, traits], logits.
/// Targets: "joints" and "traits", each with a weight in "joint_weights" and "trait_weights".
struct PatchLayout {
    const char* name;
    int points, patches, neighbours;
    int width, blocks, heads;
    int joints, traits;
};

inline constexpr PatchLayout bodyLayout{"body", 2048, 160, 16, 128, 5, 4, 33, 1};
inline constexpr PatchLayout handLayout{"hand", 1024, 96, 12, 96, 4, 3, 21, 5};
inline constexpr PatchLayout stanceLayout{"stance", 1024, 64, 16, 96, 3, 3, 2, 1};

} // namespace marrow::neural
