#pragma once

#include "core/rigging/face/anatomy.h"
#include "core/rigging/face/surgery.h"

namespace marrow::face {

/// Divides the skin's faces where they are too large for a painted mouth or painted eyes to move, and with `lips`
/// parts the surface along the lip line. No vertex moves, and no crack opens but that one.
void incise(Surgery& surgery, const Anatomy& anatomy, bool lips, bool eyes);

} // namespace marrow::face
