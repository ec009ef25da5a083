#pragma once

#include "core/base/random.h"
#include "core/geometry/triangle_mesh.h"

/// What scanners and generators do to a mesh.
namespace marrow::humanoid {

/// One closed, lumpy skin over the whole, as from a scan: gaps narrower than a cell or two are fused.
[[nodiscard]] TriangleMesh scanned(const TriangleMesh& mesh, Random& random);

/// Cuts a few holes, shakes the vertices and flips half of the faces.
void tatter(TriangleMesh& mesh, Random& random);

/// Keeps only the faces that a camera on a random side would see from the front.
void keepOneSide(TriangleMesh& mesh, Random& random);

/// Puts a slab or a plinth under the lowest point.
void addPedestal(TriangleMesh& mesh, Random& random);

} // namespace marrow::humanoid
