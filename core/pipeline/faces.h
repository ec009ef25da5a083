#pragma once

#include "core/rigging/face/face.h"

namespace marrow {

/// The options that suit a rig as it stands.
[[nodiscard]] FaceOptions faceOptionsFor(const Rig& rig, bool keepMesh);

/// Finds the face of a rig with roles and weights, and gives it what it lacks. Without a face it warns, and returns
/// the rig as it was.
[[nodiscard]] Result<Rig> rigFace(Networks& networks, Rig rig, bool keepMesh, const Progress& progress = {});

} // namespace marrow
