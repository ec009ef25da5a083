#pragma once

#include "core/base/files.h"
#include "core/rigging/label/evidence.h"

#include <optional>

namespace marrow::label {

struct Character {
    std::string file; ///< Under `characters`: "humanoid/cesium_man.glb".
    Rig rig;
    bool humanoid = false;
};

enum class Split { Train, Validate };

/// The rigged characters of one side of the split, in the order of their names. `data` holds `characters`.
[[nodiscard]] Result<std::vector<Character>> readCharacters(const Path& data, Split split);

/// The part that a role stands for; nothing for an empty or unknown role.
[[nodiscard]] std::optional<Part> partOfRole(std::string_view role, bool humanoid);

/// The part that each joint's name states beyond doubt.
[[nodiscard]] std::vector<std::optional<Part>> partsInNames(const Character& character);

} // namespace marrow::label
