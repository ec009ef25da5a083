#pragma once

#include "core/rigging/face/face_template.h"
#include "training/face/heads.h"

namespace marrow::face {

/// One of ARKit's shapes. The kit has some as two halves.
[[nodiscard]] std::vector<Vec3> kitShape(const FaceKit& kit, const std::string& name);

/// The kit's expressions at a few thousand points, which are closest around the lips and the eyes.
[[nodiscard]] Template derivedTemplate(const FaceKit& kit);

} // namespace marrow::face
