#pragma once

#include "core/mesh/scene.h"
#include "core/motion/clip.h"
#include "core/skin/weights.h"

#include <memory>

namespace marrow {

enum class BodyKind { Unknown, Humanoid, Creature };

/// A character and all that moves it, in its bind pose and in one space. It is what readers give and writers take.
/// It is cheap to copy: its large arrays are shared and const.
struct Rig {
    std::shared_ptr<const Scene> scene = std::make_shared<Scene>(); ///< Never null; it may have no meshes.
    Skeleton skeleton;                                              ///< Empty until it is rigged.
    std::shared_ptr<const Weights> weights;                         ///< One row per scene vertex, or null.
    std::vector<std::shared_ptr<const Clip>> clips;
    BodyKind kind = BodyKind::Unknown;
    Affine placement = Affine::Identity(); ///< From the input's coordinates, as read, to the present ones.
};

/// Moved as a whole by a rotation, a uniform scale and a translation.
[[nodiscard]] Rig transformed(Rig rig, const Affine& by);

/// The first broken invariant, or an empty string.
[[nodiscard]] std::string firstFlaw(const Rig& rig);

} // namespace marrow
