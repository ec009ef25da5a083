#pragma once

#include "core/rigging/label/evidence.h"

namespace marrow::label {

/// The side that a joint's name states: `LeftFoot`, `leg-left`, `Foot.L`, `lHand`, `Bip01 L Calf`.
[[nodiscard]] Side sideInName(std::string_view name);

/// The finger that a name states, from 0 for the thumb to 4; or -1.
[[nodiscard]] int fingerInName(std::string_view name);

/// What the joints' names say. A word with one meaning scores 1, and one with several ("leg") less for each.
[[nodiscard]] Evidence evidenceOfNames(const Tree& tree);

} // namespace marrow::label
