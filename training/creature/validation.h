#pragma once

#include "core/rigging/creature/creature.h"
#include "training/creature/packs.h"
#include "training/split.h"

#include <functional>

namespace marrow::creature {

/// A line for each collection's validation creatures, in which %1 to %3 are the means of what `measure` gives.
[[nodiscard]] std::string
validationLines(const Path& data, const std::string& pattern,
                const std::function<Vec3(const CharacterFile&, const LoadedCreature&)>& measure);

/// Those lines for the Chamfer distances between a method's skeletons and the artists'.
[[nodiscard]] std::string skeletonErrors(Networks& networks, const Path& data, CreatureMethod method);

} // namespace marrow::creature
