#pragma once

#include "core/model/pose.h"

#include <array>

namespace marrow {

/// The standard humanoid, as a 1.75 m figure in a T-pose: `root` (a control on the floor), the 52 joints of the `game`
/// preset, and the end joints `head_end`, `ball_end_l` and `thumb_end_l` to `pinky_end_l`, on both sides.
/// Each joint's name is its role.
[[nodiscard]] const Skeleton& standardHumanoid();

inline constexpr std::array<const char*, 5> fingerNames{"thumb", "index", "middle", "ring", "pinky"};

/// Whether a role is of a finger, from its metacarpal to its tip.
[[nodiscard]] bool isFinger(std::string_view role);

/// Whether the skeleton has the roles of a pelvis, a head, two arms and two legs.
[[nodiscard]] bool isHumanoid(const Skeleton& skeleton);

/// Sets the orientation of every joint with a standard role from the positions, in any pose and placement: +Y to the
/// child, and a turn about +X flexes. In a T-pose +Z is forward on the spine, thigh and forearm, back on the calf, up
/// on the clavicle and foot, and down on the upper arm, hand, fingers and toes.
void orientHumanoid(Skeleton& skeleton);

/// The pose that straightens a humanoid that stands +Y up and faces +Z: legs down, palms down, and the arms
/// `armDropDegrees` below level, so 0 gives a T-pose. It goes by roles and positions, so any joint axes will do.
[[nodiscard]] Pose humanoidRestPose(const Skeleton& skeleton, float armDropDegrees = 0);

} // namespace marrow
