#pragma once

#include "core/rigging/face/anatomy.h"

namespace marrow::face {

/// The landmarks, in face space, moved from where the network saw them onto the edge of each eyeball's opening, into
/// the crease or the dark line between the lips, and otherwise onto the skin.
[[nodiscard]] Landmarks snappedLandmarks(const Anatomy& anatomy, const Scene& scene, Palette& palette);

} // namespace marrow::face
