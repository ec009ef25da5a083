#pragma once

#include "core/model/rig.h"

namespace marrow {

/// The capsule humanoid with its arms 40 degrees down, six influences a vertex, normals, a morph target that pushes
/// every vertex along its normal, and a clip that moves every joint.
[[nodiscard]] Rig movingHumanoid();

/// Joints with arbitrary axes and names, as an artist might have left them.
[[nodiscard]] Rig withForeignAxes(Rig rig);

/// The scene's vertices at a time in the first clip.
[[nodiscard]] std::vector<Vec3> verticesAt(const Rig& rig, float seconds);

} // namespace marrow
