#pragma once

#include "core/model/rig.h"

#include <map>

/// Characters of the kinds that need parts, for the tests and the benchmark. The things are plainer than the training
/// generator's, and share no code with it.
namespace marrow {

struct Trial {
    std::string kind;
    Scene scene;
    std::map<std::string, std::vector<int>> regions; ///< Scene vertices by name. "body" may hold the others too.
    std::map<std::string, Vec3> joints;              ///< The true ones, by role.
};

inline constexpr std::array trialKinds{"sword",    "staff",          "staff_fused", "shield",       "backpack",
                                       "armour",   "robot",          "big_hat",     "eyes_teeth",   "long_hair",
                                       "cape",     "wings",          "tail",        "robe",         "skirt",
                                       "pedestal", "pedestal_fused", "stray_cubes", "two_people",   "one_leg",
                                       "one_arm",  "bust",           "head",        "four_fingers", "three_fingers"};

/// One of `trialKinds`, built on a rigged humanoid with roles and five fingers that stands +Y up and faces +Z.
[[nodiscard]] Trial trialOf(const std::string& kind, const Rig& body);

} // namespace marrow
