#pragma once

#include "core/base/files.h"
#include "core/geometry/shape.h"
#include "core/model/rig.h"

namespace marrow::creature {

struct LoadedCreature {
    Rig rig;
    Shape shape;
};
[[nodiscard]] Result<LoadedCreature> loadCreature(const Path& path, const ShapeOptions& options = {});

} // namespace marrow::creature
