#pragma once

#include <string>
#include <vector>

namespace marrow::io::gltf {

struct VrmBone {
    std::string name, role;
    std::string needs; ///< The role that must be mapped before this one may be, if any.
    bool required = false;
};

/// The humanoid bones of VRM 1.0, parents first; or with `legacy` those of VRM 0.x, whose thumbs are named differently.
[[nodiscard]] std::vector<VrmBone> vrmBones(bool legacy = false);

} // namespace marrow::io::gltf
