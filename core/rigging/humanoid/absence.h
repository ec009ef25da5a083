#pragma once

#include "core/rigging/humanoid/draft.h"
#include "core/rigging/humanoid/patches.h"

namespace marrow {

/// A humanoid that lacks limbs, or more.
struct PartialBody {
    Sighting body;                   ///< As from `sightBody`, by a network that has seen such bodies.
    std::vector<std::string> absent; ///< The role at which each missing stretch of the body starts.

    [[nodiscard]] bool lacks(std::string_view role) const { return std::ranges::count(absent, role) > 0; }
    /// How tall it would stand if it were whole, going by its head and shoulders.
    [[nodiscard]] float wholeHeight() const;
};

/// Gives the joints that the body lacks a plausible place, that of their mirror image or of the standard humanoid's,
/// and makes them controls, so that they get no weight. A pinned joint stays as it is. `floor` is the mesh's lowest Y.
void placeAbsentJoints(Draft& draft, const PartialBody& partial, float floor);

} // namespace marrow
