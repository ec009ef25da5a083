#pragma once

#include "core/geometry/shape.h"
#include "core/neural/networks.h"
#include "core/rigging/humanoid/draft.h"

namespace marrow {

/// The joints that the voxel network knows, without their side.
inline constexpr std::array<const char*, 6> limbJoints{"upperarm", "lowerarm", "hand", "thigh", "calf", "foot"};

/// From the voxel network's units, hundredths of the height on a left limb, to the model's.
[[nodiscard]] inline Vec3 voxelUnits(float height, Side side) {
    return 0.01f * height * Vec3(side == Side::Left ? 1 : -1, 1, 1);
}

/// Adds the volume around a guess at one of `limbJoints` to the voxel network's inputs.
void addVoxelCrop(neural::Arrays& batch, const Volume& volume, const Vec3& guess, const Vec3& units, int limbJoint);

/// Moves each limb joint part of the way to where the voxel network, which sees only the volume nearby, would have it.
[[nodiscard]] Status askVoxelNetwork(Networks& networks, Draft& draft, const Shape& shape);

} // namespace marrow
