#pragma once

#include "core/rigging/creature/body.h"

namespace marrow::creature {

/// A small patch of the surface, and the middle of the flesh under it.
struct Bead {
    Vec3 skin{0, 0, 0}, core{0, 0, 0};
    float area = 0;

    /// Near the core, but not so near that a stub of a limb is lost in the trunk.
    [[nodiscard]] Vec3 place() const { return core + 0.35f * (skin - core); }
};

/// A body as the skeleton generator sees it. Unlike a volume it can be posed and reshaped for next to nothing.
struct Beads {
    std::vector<Bead> beads;               ///< One or two thousand; never none.
    std::vector<std::array<int, 2>> links; ///< Patches that touch.
};

[[nodiscard]] Beads beadsOf(const Body& body);

} // namespace marrow::creature
