#pragma once

#include "core/geometry/triangle_mesh.h"
#include "core/geometry/volume.h"

namespace marrow::creature {

/// A round-ended, tapering tube.
struct Tube {
    Vec3 from{0, 0, 0}, to{0, 0, 0};
    float fromRadius = 0, toRadius = 0;
    float width = 1; ///< Its extent along X, as a share of its radius.
};

/// A triangle with some thickness: a piece of a wing or a fin.
struct Web {
    std::array<Vec3, 3> corners;
    float thickness = 0;
};

/// A body made by melting simple solids together.
struct Sculpture {
    std::vector<Tube> tubes;
    std::vector<Web> webs;
    float blend = 0;    ///< The size of the fillet where solids meet, as a share of the thinner one's radius.
    float boxiness = 0; ///< From 0, round tubes, to 1, square ones.
};

/// Its distance field, with `cells` along the longest side. Far from the body the distances are cut off.
[[nodiscard]] Volume volumeOf(const Sculpture& sculpture, int cells);

/// Its closed surface, with `cells` along the longest side.
[[nodiscard]] TriangleMesh meshOf(const Sculpture& sculpture, int cells = 80);

} // namespace marrow::creature
