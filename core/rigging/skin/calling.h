#pragma once

#include "core/model/skeleton.h"

namespace marrow {

/// What a joint is for, as far as that changes how artists weight it. An eye and a head can have the same bone.
enum class Calling { Expression, Eye, InnerMouth, Jaw, Ear, Digit, Head, Flap, Shoulder, Trunk, Unknown };

/// By its role, or else by its name.
[[nodiscard]] Calling callingOf(const Joint& joint);

} // namespace marrow
