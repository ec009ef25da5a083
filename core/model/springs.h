#pragma once

#include "core/base/math.h"

#include <string>
#include <vector>

namespace marrow {

/// Joints that swing by themselves, each the parent of the next. The last one only marks the tip.
struct SpringChain {
    std::string name;
    std::vector<int> joints;
    float stiffness = 1, drag = 0.4f, gravity = 0; ///< As VRM has them.
    std::vector<float> radii;   ///< For each joint, that of the ball at its bone's tip; 0 for those past the end.
    std::vector<int> colliders; ///< Those that it keeps out of.

    [[nodiscard]] float radius(int link) const { return link < countOf(radii) ? radii[link] : 0; }
};

/// How one kind of chain swings on a character 1.7 m tall.
struct Fabric {
    std::string kind; ///< What its joints' roles begin with: "hair", "skirt", "cape", "tail", "ear", "wing", "extra".
    float stiffness = 1; ///< Metres a second, back towards where the pose has it.
    float drag = 0.4f;   ///< The share of its speed that it loses in a sixtieth of a second.
    float gravity = 0;   ///< Metres a second, downwards.

    bool operator==(const Fabric&) const = default;
};

struct SwingSettings {
    std::vector<Fabric> fabrics; ///< In place of the usual ones of their kinds.
};

/// The kind of Fabric that a joint of this role is of, or an empty string if it does not hang.
[[nodiscard]] inline std::string_view fabricKindOf(std::string_view role) {
    for (const std::string_view stem : {"hair_", "skirt_", "cape_", "tail_", "ear_", "wing_", "extra_"})
        if (role.starts_with(stem)) return stem.substr(0, stem.size() - 1);
    return {};
}

/// A capsule that springs keep out of. It moves with `joint`, and its ends are in model space.
struct SpringCollider {
    int joint = 0;
    Vec3 from{0, 0, 0}, to{0, 0, 0};
    float radius = 0;
};

} // namespace marrow
