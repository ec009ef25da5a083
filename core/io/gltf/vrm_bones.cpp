#include "core/io/gltf/vrm_bones.h"

#include <array>

namespace marrow::io::gltf {

std::vector<VrmBone> vrmBones(bool legacy) {
    std::vector<VrmBone> bones{{"hips", "pelvis", "", true},
                               {"spine", "spine_01", "", true},
                               {"chest", "spine_02"},
                               {"upperChest", "spine_03", "spine_02"},
                               {"neck", "neck_01"},
                               {"head", "head", "", true},
                               {"jaw", "jaw"}};
    for (const std::string side : {"left", "right"}) {
        const std::string ending = "_" + side.substr(0, 1);
        const auto add = [&](const std::string& name, const std::string& role, bool required,
                             const std::string& needs = {}) {
            bones.push_back({side + name, role + ending, needs, required});
        };
        add("Eye", "eye", false);
        add("Shoulder", "clavicle", false);
        add("UpperArm", "upperarm", true);
        add("LowerArm", "lowerarm", true);
        add("Hand", "hand", true);
        add("UpperLeg", "thigh", true);
        add("LowerLeg", "calf", true);
        add("Foot", "foot", true);
        add("Toes", "ball", false);
        constexpr std::pair<const char*, const char*> fingers[] = {
            {"Thumb", "thumb"}, {"Index", "index"}, {"Middle", "middle"}, {"Ring", "ring"}, {"Little", "pinky"}};
        for (const auto& [name, role] : fingers) {
            const auto parts = role == std::string("thumb") && !legacy
                                   ? std::array{"Metacarpal", "Proximal", "Distal"}
                                   : std::array{"Proximal", "Intermediate", "Distal"};
            for (int part = 0; part < 3; ++part)
                add(std::string(name) + parts[part], role + ("_0" + std::to_string(part + 1)), false,
                    part == 0 ? "" : bones.back().role);
        }
    }
    return bones;
}

std::vector<std::string> missingVrmBones(const Skeleton& skeleton) {
    std::vector<std::string> missing;
    for (const VrmBone& bone : vrmBones())
        if (bone.required && skeleton.findRole(bone.role) < 0) missing.push_back(bone.name);
    return missing;
}

} // namespace marrow::io::gltf
