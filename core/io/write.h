#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/rig/rig.h"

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

/// Joints that swing by themselves, each the parent of the next. The last one only marks the tip.
struct SpringChain {
    std::string name;
    std::vector<int> joints;
    float stiffness = 1, drag = 0.4f, gravity = 0, radius = 0.02f;
};

/// A capsule that springs keep out of. It moves with `joint`, and its ends are in model space.
struct SpringCollider {
    int joint = 0;
    Vec3 from{0, 0, 0}, to{0, 0, 0};
    float radius = 0;
};

struct WriteOptions {
    /// The unit of an FBX's numbers. The file states it, so the size is the same. Other formats are in metres.
    double fbxCentimetresPerUnit = 1;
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
