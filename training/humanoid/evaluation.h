#pragma once

#include "core/neural/networks.h"
#include "training/humanoid/cast.h"

/// Judges the locator, through the product's own code, on the validation packs and on generated bodies from a seed that
/// training never uses. Each gives lines of text, with errors in % of height; `thorough` gives the published tables.
namespace marrow::humanoid {

/// Limb error on the validation humanoids: as they are, reposed, damaged and pinned; and how well confidence ranks it.
[[nodiscard]] Result<std::string> judgeBody(Networks& networks, const Cast& cast, const Path& data, bool thorough);

/// MPJPE and PCJ on the protocol of the joint-localisation paper, and finger error on the validation humanoids.
[[nodiscard]] Result<std::string> judgeHands(Networks& networks, const Cast& cast, const Path& data, bool thorough);

/// Up and forward from any placement, and telling humanoids from creatures.
[[nodiscard]] Result<std::string> judgeStance(Networks& networks, const Cast& cast, const Path& data, bool thorough);

} // namespace marrow::humanoid
