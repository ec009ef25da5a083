#pragma once

#include "core/geometry/volume.h"

namespace marrow {

/// Whether a surface encloses next to nothing, as when only one side was scanned. Neither its depth nor the way that it
/// faces then says anything.
[[nodiscard]] inline bool isBackless(const Volume& volume, float size) {
    return -Eigen::ArrayXf::Map(volume.distances.data(), countOf(volume.distances)).minCoeff() < 0.025f * size;
}

} // namespace marrow
