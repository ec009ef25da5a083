#pragma once

#include "core/model/rig.h"

#include <optional>

namespace marrow {

/// The clips that can be made for a creature with these roles, the one that suits it best first: `walk`, `run`, `jump`
/// and `crouch` with two or more legs, `fly` with wings, `slither` with a spine or a tail, and `idle` and `swim`.
[[nodiscard]] std::vector<std::string> creatureClipNames(const Skeleton& skeleton);

struct CreatureClipOptions {
    bool travels = false;  ///< It moves over the ground, rather than on the spot.
    bool mirrored = false; ///< The other side leads.
};

/// A loop that is made for this body, from its roles, its proportions and its skin. None if it cannot have that one.
[[nodiscard]] std::optional<Clip> creatureClip(std::string_view name, const Rig& rig,
                                               const CreatureClipOptions& options = {});

} // namespace marrow
