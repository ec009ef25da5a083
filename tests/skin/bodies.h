#pragma once

#include "core/model/rig.h"
#include "core/rigging/skin/bind.h"
#include "tests/support/figures.h"

namespace marrow {

/// A humanoid in one smooth piece, with mittens and no finger joints.
[[nodiscard]] Figure smoothHumanoid(float armDropDegrees = 0);

/// A hand in one piece along +X: the joint "palm", and three close fingers "a1", "a2" to "c1", "c2" at Z = -0.02, 0
/// and 0.02.
[[nodiscard]] Figure narrowHand();

/// An open tube round the Y axis, facing outward.
[[nodiscard]] TriangleMesh skirtMesh(float top, float bottom, float topRadius, float bottomRadius);

/// Adds a piece to the figure, and returns the number of its first vertex.
int wear(Figure& figure, const TriangleMesh& piece);

/// The figure bound to its skeleton. It aborts with the error's words if that fails.
[[nodiscard]] Rig bound(const Figure& figure, const SkinOptions& options = {});

[[nodiscard]] std::vector<Vec3> positionsOf(const Rig& rig);

/// Where the rig's vertices are in `pose`, by linear blending, with twist joints and correctives driven.
[[nodiscard]] std::vector<Vec3> posedPositions(const Rig& rig, const Pose& pose);

/// The pose in which one joint alone is turned, about a model-space axis.
[[nodiscard]] Pose turned(const Skeleton& skeleton, std::string_view joint, const Vec3& axis, float degrees);

/// The most weight that the joints whose names start with `prefix` have together on any vertex within `region`.
/// NaN, which fails every comparison, if there is no vertex there.
[[nodiscard]] float mostWeight(const Rig& rig, std::string_view prefix, const Box& region);

/// The largest difference between the weights at the two ends of an edge.
[[nodiscard]] float steepestStep(const Rig& rig);

} // namespace marrow
