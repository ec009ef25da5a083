#pragma once

#include "core/geometry/shape.h"
#include "core/model/pose.h"

namespace marrow {

struct Straightening {
    Skeleton skeleton; ///< As it was given, but with the frames of the neck and head turned as the head is.
    Pose pose;
};

/// As `humanoidRestPose`, for someone who was scanned standing at ease: it also levels the hips and shoulders, takes
/// the twist and the lean out of the spine, and turns the face to the front. Joints do not show which way a head faces,
/// so that comes from the plane about which `shape` is symmetric there. What is within a few degrees is left as it is.
[[nodiscard]] Straightening straightened(const Skeleton& skeleton, const Shape& shape, float armDropDegrees);

} // namespace marrow
