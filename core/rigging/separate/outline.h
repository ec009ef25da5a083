#pragma once

#include "core/rigging/separate/territory.h"

namespace marrow::separation {

/// A point on an edge of the welded mesh that leaves a territory.
struct Crossing {
    int inner = 0, outer = 0;
    float share = 0.5f; ///< Of the way from `inner` to `outer`. Never near either.
    Vec3 position{0, 0, 0};
    bool joined = true; ///< A triangle lies between it and the next. Otherwise the line jumps there.
};

/// A closed line round a territory, which is on its left as seen from outside.
using Outline = std::vector<Crossing>;

/// The smooth lines that part the territory from the rest of its piece, carried across any holes that are small.
/// `surface` is that of `mesh`. Also gives, in `inside`, the side of the lines that each vertex is on.
[[nodiscard]] std::vector<Outline> outlinesOf(const TriangleMesh& mesh, const Patchwork& surface,
                                              const Territory& territory, std::vector<char>& inside);

/// The distance from a point of an outline to the next.
[[nodiscard]] inline float stepAfter(const Outline& outline, int index) {
    return (outline[(index + 1) % outline.size()].position - outline[index].position).norm();
}

} // namespace marrow::separation
