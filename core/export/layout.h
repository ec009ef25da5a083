#pragma once

#include "core/export/preset.h"
#include "core/model/rig.h"

namespace marrow {

/// A skeleton on its way to a preset's hierarchy. Until it is `sorted`, a parent may follow its child.
struct Layout {
    Skeleton skeleton;
    std::vector<int> follows; ///< For each joint, the joint of the rig that it moves with, or -1.
    std::vector<int> bones;   ///< For each joint, the preset's bone that it is, or -1.

    [[nodiscard]] int jointOf(int bone) const; ///< -1 if the bone is absent.
};

/// Whether the preset's table of bones is meant for this rig. If not, only its root is.
[[nodiscard]] bool takesHumanoidBones(const Rig& rig);

/// The rig's joints as they are, each matched to a bone of the preset by its role or, failing that, by its name.
[[nodiscard]] Layout matchedLayout(const Rig& rig, const Preset& preset);

/// Hangs the preset's bones from their proper parents and the other joints from what is left. Weightless joints that
/// then have no place are taken out, and their names added to `dropped`.
[[nodiscard]] Layout inPresetHierarchy(Layout layout, const Preset& preset, bool humanoid,
                                       std::vector<std::string>& dropped);

/// With the bones that the preset adds. `scene` tells where the head and the toes end.
[[nodiscard]] Layout withAddedBones(Layout layout, const Preset& preset, bool humanoid, const Scene& scene);

/// Depth first in the canonical order, less the joints marked `removed`, whose children go to their parents.
[[nodiscard]] Layout sorted(const Layout& layout, const std::vector<bool>& removed = {});

} // namespace marrow
