#pragma once

#include "core/io/vrm_meta.h"
#include "core/model/skeleton.h"

namespace marrow::io::gltf {

struct VrmBone {
    std::string name, role;
    std::string needs; ///< The role that must be mapped before this one may be, if any.
    bool required = false;
};

/// The humanoid bones of VRM 1.0, parents first; or with `legacy` those of VRM 0.x, whose thumbs are named differently.
[[nodiscard]] std::vector<VrmBone> vrmBones(bool legacy = false);

/// The names of the required bones whose roles the skeleton lacks.
[[nodiscard]] std::vector<std::string> missingVrmBones(const Skeleton& skeleton);

/// VrmMeta's texts, by their names in the file.
inline constexpr std::pair<const char*, std::string VrmMeta::*> vrmTexts[] = {
    {"name", &VrmMeta::name},
    {"version", &VrmMeta::version},
    {"copyrightInformation", &VrmMeta::copyrightInformation},
    {"contactInformation", &VrmMeta::contactInformation},
    {"otherLicenseUrl", &VrmMeta::otherLicenseUrl},
    {"avatarPermission", &VrmMeta::avatarPermission},
    {"commercialUsage", &VrmMeta::commercialUsage},
    {"creditNotation", &VrmMeta::creditNotation},
    {"modification", &VrmMeta::modification}};

} // namespace marrow::io::gltf
