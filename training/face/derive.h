#pragma once

#include "core/rigging/face/face_template.h"
#include "training/face/heads.h"

namespace marrow::face {

/// The kit's expressions at a few thousand points, which are closest around the lips and the eyes.
[[nodiscard]] Template derivedTemplate(const FaceKit& kit);

} // namespace marrow::face
