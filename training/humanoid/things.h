#pragma once

#include "core/base/random.h"
#include "core/geometry/triangle_mesh.h"

namespace marrow::humanoid {

/// Something that is neither a person nor an animal: furniture, a vessel, a vehicle, a plant, a sheet or a heap of
/// shapes.
[[nodiscard]] TriangleMesh anyThing(Random& random);

} // namespace marrow::humanoid
