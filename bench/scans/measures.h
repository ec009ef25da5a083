#pragma once

#include "core/model/rig.h"

namespace marrow {

struct ScanScore {
    float webbing = 0; ///< In % of the posed area.
    float gap = 0;     ///< The mean distance from the artist's posed surface, in % of the height.
    int newHoles = 0;  ///< Edges with one face that the artist's surface did not have.
    bool cut = false;
};

/// `ours` is a rig of the surface of `artists`, in the same place. One that is no humanoid is scored as standing still.
[[nodiscard]] ScanScore scoreOf(const Rig& ours, const Rig& artists);

} // namespace marrow
