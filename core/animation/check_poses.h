#pragma once

#include "core/model/pose.h"

#include <array>
#include <optional>

namespace marrow {

/// Poses that show up poor weights. "bent" suits any skeleton; the others need a humanoid's roles.
inline constexpr std::array<std::string_view, 5> checkPoseNames{"raised-arms", "crouch", "fist", "turned-head", "bent"};

/// It goes by roles and positions, so any joint axes and any bind pose will do. Twist joints are left at rest.
/// Empty if the name is unknown, or the skeleton lacks the joints.
[[nodiscard]] std::optional<Pose> checkPose(const Skeleton& skeleton, std::string_view name);

} // namespace marrow
