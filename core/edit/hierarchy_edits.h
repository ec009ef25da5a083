#pragma once

#include "core/model/rig.h"

/// Edits that add, remove or renumber joints. Each keeps the weights valid and the clips on their joints.
namespace marrow {

/// With a new last joint at `position`: the end of a bone from `parent`, which then carries weight if it was an end.
/// With a `parent` of -1 it is a new root.
[[nodiscard]] Rig withChildAdded(Rig rig, int parent, const Vec3& position, const std::string& name);

/// With a new joint halfway between `joint` and its parent, which takes the number that `joint` had.
[[nodiscard]] Rig withJointInserted(Rig rig, int joint, const std::string& name);

/// Its children pass to its parent, and its weights to the nearest joint that carries any.
[[nodiscard]] Rig withoutJoint(Rig rig, int joint);

/// Unchanged if `parent` (-1 for none) descends from `joint`.
[[nodiscard]] Rig reparented(Rig rig, int joint, int parent);

/// A joint that stops carrying weight hands it on as if it were removed.
[[nodiscard]] Rig withJointKind(Rig rig, int joint, JointKind kind);

} // namespace marrow
