#pragma once

#include "core/geometry/volume.h"

namespace marrow::creature {

/// The stance network looks at a creature through a small cube of cells, and answers with one of these classes.
/// If the creature's left and right lie along X, the class says how it is turned: see `stanceOfClass`.
/// Otherwise it is the last, `stanceClasses` - 1.
inline constexpr int stanceCells = 24, stanceAngles = 12, stanceClasses = 2 * stanceAngles + 1;

/// What takes an upright creature to the way that it lies in the view: a half turn about Y if `reversed`, and then
/// `steps` twelfths of a turn about X. Its class is `steps`, plus `stanceAngles` if reversed.
[[nodiscard]] Mat3 stanceOfClass(float steps, bool reversed);

/// The network's input, [z, y, x, 2]. `toView` turns and may stretch the volume; `outline` holds points of the
/// creature's surface, to which the view is fitted.
[[nodiscard]] std::vector<float> stanceView(const Volume& volume, const std::vector<Vec3>& outline, const Mat3& toView);

} // namespace marrow::creature
