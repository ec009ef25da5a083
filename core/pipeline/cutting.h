#pragma once

#include "core/geometry/shape.h"
#include "core/model/rig.h"

namespace marrow {

/// Cuts the rig's contacts as `separate` does, and says so. Returns the Shape of the new scene, or null if there was
/// nothing to cut.
[[nodiscard]] Result<std::shared_ptr<const Shape>> cutContacts(Rig& rig, const Shape& shape, const Progress& progress);

/// `cut`, which was made from `given` moved by `placement`, back where `given` is. The artist's vertices are exactly
/// theirs again.
[[nodiscard]] Scene unplaced(const Scene& cut, const Scene& given, const Affine& placement);

/// Warns, in words, of the webbing that the test poses show.
void warnOfWebbing(const Rig& rig, const Progress& progress);

} // namespace marrow
