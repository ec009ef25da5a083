#pragma once

#include "core/model/scene.h"

/// Unrigged figures that are sculpted in code, for a first try with no file at hand.
namespace marrow {

/// A dressed person in an A-pose, 1.75 m tall.
[[nodiscard]] Scene sampleCharacter();

/// A standing fox.
[[nodiscard]] Scene sampleAnimal();

} // namespace marrow
