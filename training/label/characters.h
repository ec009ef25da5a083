#pragma once

#include "core/rigging/label/evidence.h"
#include "training/split.h"

#include <optional>

namespace marrow::label {

/// The part that a role stands for; nothing for an empty or unknown role.
[[nodiscard]] std::optional<Part> partOfRole(std::string_view role, bool humanoid);

/// The part that each joint's name states beyond doubt.
[[nodiscard]] std::vector<std::optional<Part>> partsInNames(const RiggedCharacter& character);

/// Fills in what the names of a training creature leave open, from its labelled chains.
void addLabelledParts(const RiggedCharacter& character, std::vector<std::optional<Part>>& parts);

} // namespace marrow::label
