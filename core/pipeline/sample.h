#pragma once

#include "core/model/scene.h"

namespace marrow {

/// An unrigged, dressed figure in an A-pose, 1.75 m tall and sculpted in code, for a first try with no file at hand.
[[nodiscard]] Scene sampleCharacter();

} // namespace marrow
