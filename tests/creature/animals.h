#pragma once

#include "core/geometry/shape.h"

namespace marrow {

enum class Tail { Free, Moulded, None };

/// A dog of loose capsules, 1.9 long, that stands on y = 0 and faces +Z. Its hind knees are at `dogKnee` and its
/// mirror image. `stride` moves the left feet forward and the right ones back.
[[nodiscard]] TriangleMesh dogMesh(float stride = 0, Tail tail = Tail::Free);
inline const Vec3 dogKnee(0.11f, 0.36f, -0.22f);

/// Eight arched legs, and an abdomen behind them.
[[nodiscard]] TriangleMesh spiderMesh();

/// It rears, and its thin tail curls forward again.
[[nodiscard]] TriangleMesh snakeMesh();

/// Two legs, a tail, and wings that are single sheets with no inside.
[[nodiscard]] TriangleMesh birdMesh();

/// Coarser than usual, which keeps the tests quick.
[[nodiscard]] Shape shapeOf(const TriangleMesh& mesh, const Affine& placement = Affine::Identity());

} // namespace marrow
