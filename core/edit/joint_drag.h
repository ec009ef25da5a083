#pragma once

#include "core/edit/joint_edits.h"
#include "core/geometry/shape.h"

namespace marrow {

/// The middle of the limb that `ray` passes through; of several, the one nearest to `near`. Where the ray runs along a
/// limb rather than across it, the depth of `near` is kept. Nothing if the ray misses the body.
[[nodiscard]] std::optional<Vec3> limbCentre(const Shape& shape, const Ray& ray, const Vec3& near);

struct MoveOptions {
    bool mirrored = true;
    Children children = Children::Stay;
};

/// Moves `joint` to `position`, and its twin by the same amount, mirrored.
[[nodiscard]] Skeleton movedTo(const Skeleton& skeleton, int joint, const Vec3& position, const MoveOptions& options);

/// Moves `joint` to the middle of the limb on `ray`, and its twin to the middle of its own. Beside the body, a joint
/// keeps its depth.
[[nodiscard]] Skeleton draggedInside(const Skeleton& skeleton, int joint, const Shape& shape, const Ray& ray,
                                     const MoveOptions& options);

} // namespace marrow
