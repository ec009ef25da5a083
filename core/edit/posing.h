#pragma once

#include "core/model/pose.h"

#include <optional>

namespace marrow {

/// With `joint` turned further by `rotation`, which is in model space, about its own posed place.
[[nodiscard]] Pose turned(const Skeleton& skeleton, Pose pose, int joint, const Quat& rotation);

/// With `joint` shifted further by `offset`, in model space.
[[nodiscard]] Pose shifted(const Skeleton& skeleton, Pose pose, int joint, const Vec3& offset);

/// Two bones, such as an arm: each joint descends from the one before.
struct Limb {
    int upper, lower, end;
};

/// The arm or leg of a hand or a foot, or else the two bones above `end`, if there are two that carry weight.
[[nodiscard]] std::optional<Limb> limbEndingAt(const Skeleton& skeleton, int end);

/// Two-bone IK: with the limb's end at `target`, or as near as it reaches, and turned as it was. A bent limb keeps
/// the plane of its bend, and a straight one flexes about its lower joint's +X.
[[nodiscard]] Pose reaching(const Skeleton& skeleton, Pose pose, const Limb& limb, const Vec3& target);

} // namespace marrow
