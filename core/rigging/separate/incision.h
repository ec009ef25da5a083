#pragma once

#include "core/geometry/weld.h"
#include "core/model/parts.h"
#include "core/model/scene.h"
#include "core/rigging/separate/contacts.h"

namespace marrow::separation {

struct Incision {
    /// For each vertex that the scene now has, the one from before that it is, or lies beside on its own side.
    std::vector<int> origins;
    /// One for each contact, without their parts. A line has the edges of the body's rim, and then the same edges of
    /// the limb's.
    std::vector<Cut> cuts;
};

/// Cuts the scene along each contact and closes both sides. No vertex moves, new ones follow their mesh's own, and only
/// the faces that a line crosses change. `welded` is the scene's, and `inside` gives the side of each of its vertices.
/// A line that is mostly missing, as on a scan with no back, is cut but not closed.
[[nodiscard]] Incision incise(Scene& scene, const Welded& welded, std::span<const char> inside,
                              std::span<const Contact> contacts, float size);

} // namespace marrow::separation
