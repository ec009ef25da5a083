#pragma once

#include "core/model/rig.h"

/// No format has a place for the rules that drive shapes and joints by the pose, so meshes get them as custom
/// properties, which docs/flesh.md describes. Turns are about the model's axes, since importers change those of bones.
namespace marrow {

/// With "marrow_correctives" on each mesh that has one of them, and "marrow_helpers" on the first mesh.
[[nodiscard]] Rig withDriversDescribed(Rig rig);

/// With any envelope as a few morph targets for each joint, their tracks in every clip, and "marrow_envelope".
[[nodiscard]] Rig withEnvelopeBaked(Rig rig);

} // namespace marrow
