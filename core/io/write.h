#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/model/rig.h"
#include "core/model/springs.h"

namespace marrow {

/// The name and licence terms of a VRM 1.0 avatar, with the specification's own values. The defaults are its strictest.
struct VrmMeta {
    std::string name;                 ///< Empty: the file's name.
    std::vector<std::string> authors; ///< Empty: "Unknown", with a warning.
    std::string version, copyrightInformation, contactInformation, otherLicenseUrl;
    std::string avatarPermission = "onlyAuthor";       ///< Or "onlySeparatelyLicensedPerson", "everyone".
    std::string commercialUsage = "personalNonProfit"; ///< Or "personalProfit", "corporation".
    std::string creditNotation = "required";           ///< Or "unnecessary".
    std::string modification = "prohibited";           ///< Or "allowModification", "allowModificationRedistribution".
    bool allowRedistribution = false;
};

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
