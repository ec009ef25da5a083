#pragma once

#include "core/rigging/skin/field.h"
#include "core/rigging/skin/reach.h"

namespace marrow {

/// Gives each vertex to its nearest bone, or shares it among those that tie: the sources of bone heat.
[[nodiscard]] Field nearestBones(const SkinSurface& surface, const std::vector<Bone>& bones, const Reach& reach);

/// For each vertex, `factor` times its distance from the skeleton: thick parts blend widely, and fingers narrowly.
[[nodiscard]] std::vector<float> blendRadii(const SkinSurface& surface, const Reach& reach, float factor);

} // namespace marrow
