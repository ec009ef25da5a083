#pragma once

#include "core/rigging/face/anatomy.h"

namespace marrow::face {

/// An eye shut by the mesh's own vertices.
struct Blink {
    std::vector<Vec3> offsets; ///< For each of the bust's.
    bool shuts = false;        ///< Whether that hides the eye.
};

/// Lids turn over their eyeball until they meet, a loose eye is squeezed to a line, and so is a painted one.
[[nodiscard]] Blink blinkOf(const Anatomy& anatomy, int side);

/// How a vertex moves as the eye looks along `toward`: (1, 0) is as far as it goes to +X.
[[nodiscard]] Vec3 gazeOffset(const EyeAnatomy& eye, const Vec3& place, bool ofBall, const Vec2& toward);

/// Brings forward those vertices of `lid` that are `movable`, until no triangle of them has `behind` showing through
/// from less than `reach` in front.
void keepInFront(TriangleMesh& lid, const std::vector<bool>& movable, const Relief& behind, const EyeAnatomy& eye,
                 float reach);

} // namespace marrow::face
