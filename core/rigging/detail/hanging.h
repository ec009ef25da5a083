#pragma once

#include "core/model/rig.h"
#include "core/rigging/detail/hide.h"

#include <optional>

namespace marrow::detail {

/// Something that hangs from the body or sticks out of it.
struct Hanging {
    std::string kind; ///< "hair", "skirt", "cape", "tail", "ear", "wing", or "extra" for anything else.
    int parent = 0;   ///< The joint that it hangs from.
    std::vector<int> vertices;
    std::vector<float> along; ///< For each of `vertices`, its distance from the root.
    /// For a sheet, which gets several chains: a point on the upright axis around which it hangs.
    std::optional<Vec3> axis;
};

/// A humanoid's long hair, skirt and cape, as `rig.parts` have them. Marks those in `taken`, one entry for each vertex
/// of the hide, along with all that is still and, unless `eager`, all that is rigid.
[[nodiscard]] std::vector<Hanging> findSoftParts(const Hide& hide, const Rig& rig, bool eager,
                                                 std::vector<bool>& taken);

/// The trunk's joint at or above `joint`, or else the pelvis.
[[nodiscard]] int onTrunk(const Hide& hide, int joint);

/// All that reaches well beyond the flesh, apart from the vertices that are `taken`. With `eager`, also what only just
/// does.
[[nodiscard]] std::vector<Hanging> findProtrusions(const Hide& hide, const std::vector<bool>& taken, bool eager);

} // namespace marrow::detail
