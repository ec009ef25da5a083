#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/io/vrm_meta.h"
#include "core/model/rig.h"
#include "core/model/springs.h"

namespace marrow {

struct WriteOptions {
    /// The unit of an FBX's numbers. The file states it, so the size is the same. Other formats are in metres.
    double fbxCentimetresPerUnit = 1;
    bool skeletonAtTop = false; ///< No group stays above the skeleton, where an engine would take it for a bone.
    VrmMeta vrm;
    std::vector<SpringChain> springs; ///< For VRM.
    std::vector<SpringCollider> colliders;
};

/// Writes the format that the extension names, whole or not at all. Warns of whatever the format cannot hold. Joints
/// and weights are written as they are. A VRM's humanoid map comes from the roles; the caller sees to its T-pose.
[[nodiscard]] Status writeRig(const Rig& rig, const Path& path, const WriteOptions& options,
                              const Progress& progress = {});
[[nodiscard]] Status writeRig(const Rig& rig, const Path& path, const Progress& progress = {});

} // namespace marrow
