#pragma once

#include "core/rigging/face/anatomy.h"
#include "core/rigging/face/surgery.h"

namespace marrow::face {

/// A vertex of a lid that was added, in face space.
struct LidVertex {
    int mesh = 0, vertex = 0;
    Vec3 open{0, 0, 0}, shut{0, 0, 0};
};

/// Gives an eye a lid in the colour of the skin around it, with a dark edge. It lies folded under the skin above the
/// eye, and is drawn down over it. Empty if there is no skin there. With `edgeOnly`, it is just the line that
/// stands for an eye which has shut by itself.
[[nodiscard]] std::vector<LidVertex> addLid(Surgery& surgery, const Anatomy& anatomy, int side, bool edgeOnly,
                                            const Scene& scene, Palette& palette);

} // namespace marrow::face
