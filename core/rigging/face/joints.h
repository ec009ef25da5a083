#pragma once

#include "core/rigging/face/expressions.h"

namespace marrow::face {

/// With a jaw if the record has a mouth, and a joint for each eye that is a ball, where the rig has none. The record
/// gets their roles. They take their weight from the head and neck, and it counts as painted, so rebinding keeps it.
[[nodiscard]] Rig withFaceJoints(Rig rig, const Mask& mask, const Anatomy& anatomy, const Transfer& transfer,
                                 FaceRecord& record);

} // namespace marrow::face
