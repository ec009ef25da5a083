#pragma once

#include "core/export/layout.h"

namespace marrow {

/// The quarter turns that take +X, +Y and +Z to a humanoid's own left, up and forward. Identity if roles do not tell.
[[nodiscard]] Mat3 bodyAxes(const Skeleton& skeleton);

/// `orientHumanoid`, except that a head with no end joint stands upright, however the neck leans.
void orientBody(Skeleton& skeleton);

/// Gives every joint of a sorted layout the preset's axes. Controls that the preset does not know keep theirs.
void orientToPreset(Layout& layout, const Preset& preset, bool humanoid);

} // namespace marrow
