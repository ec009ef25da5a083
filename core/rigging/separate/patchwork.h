#pragma once

#include "core/geometry/triangle_mesh.h"
#include "core/geometry/volume.h"

namespace marrow::separation {

/// Where two patches meet.
struct Border {
    int patch = 0;
    float length = 0;
    float cost = 0; ///< Of parting the surface here: the length, or much less in a crease.
};

struct Patch {
    Vec3 position{0, 0, 0};
    Vec3 normal{0, 0, 0};
    float area = 0;
    int piece = 0;
    std::vector<Border> borders;
};

/// A surface as a graph of patches of about a finger's width, so that its size does not depend on the mesh's.
struct Patchwork {
    std::vector<Patch> patches;
    std::vector<int> ofVertex;
    int pieceCount = 0;
    float size = 1; ///< The character's longest side.

    [[nodiscard]] int count() const { return countOf(patches); }
};

/// `mesh` is welded. `volume` tells which way is out, where the faces are wrong about it.
[[nodiscard]] Patchwork patchworkOf(const TriangleMesh& mesh, const Volume& volume, float size);

/// The sets of patches that borders connect and that have the same value in `sides`.
[[nodiscard]] Pieces regionsOf(const Patchwork& surface, std::span<const char> sides);

/// For each patch, the length of the way over the surface to where `sides` changes. Infinite if there is no way.
[[nodiscard]] std::vector<float> distancesToDivide(const Patchwork& surface, std::span<const char> sides);

} // namespace marrow::separation
