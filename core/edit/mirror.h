#pragma once

#include "core/model/skeleton.h"

namespace marrow {

/// By its role, or else by its name: "hand_l", "Hand.L", "Bip01 L Hand" and "LeftHand" are all on the left.
[[nodiscard]] Side sideOf(const Joint& joint);

/// The name with its side changed, or as it is if it names none.
[[nodiscard]] std::string mirroredName(std::string name);

/// The joint's twin on the other side, itself in the centre, or -1 for a side joint that has no twin.
[[nodiscard]] int mirrorJoint(const Skeleton& skeleton, int joint);

/// The reflection that best swaps the twins; without any, the one in the plane X = 0.
[[nodiscard]] Affine bodyReflection(const Skeleton& skeleton);

/// Takes places beside one joint's bone to the same places beside its twin's. It goes by the bones and not by one
/// plane, so it holds on a scan whose sides differ in shape or in pose. Without a twin it reflects in the body's plane.
[[nodiscard]] Affine mirrorNear(const Skeleton& skeleton, int joint);

} // namespace marrow
