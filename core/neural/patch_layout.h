#pragma once

namespace marrow::neural {

/// The sizes of one patch network.
///
/// Inputs:  "centres" [batch, patches, 6], each patch's centre and normal, within about the unit ball;
///          "edges" [batch, patches, neighbours, 6], each neighbour's offset from its centre, and its normal.
/// Outputs: "joints" [batch, joints, 3]; "spread" [batch, joints], the logarithm of each one's expected error;
///          "traits" [batch, traits], logits.
/// Targets: "joints", with a weight for each in "joint_weights", and "traits".
struct PatchLayout {
    const char* name;
    int points, patches, neighbours;
    int width, blocks, heads;
    int joints, traits;
};

inline constexpr PatchLayout bodyLayout{"body", 2048, 144, 16, 96, 6, 3, 33, 1};
inline constexpr PatchLayout handLayout{"hand", 1024, 80, 12, 96, 3, 3, 21, 5};
inline constexpr PatchLayout stanceLayout{"stance", 1024, 64, 12, 64, 3, 2, 2, 2};

} // namespace marrow::neural
