#pragma once

#include "training/face/heads.h"

namespace marrow::face {

/// Anything from a ball to a box, whose features are modelled, left to the paint, or absent.
[[nodiscard]] Head cartoonHead(Random& random);

/// Adds some of: hair, a hat, a beard, lashes, glasses, a mask, a helmet and shoulders.
void addHeadgear(Head& head, Random& random);

/// Limbs, plates and bumps in a heap, which no one would take for a face.
[[nodiscard]] Head heap(Random& random);

} // namespace marrow::face
