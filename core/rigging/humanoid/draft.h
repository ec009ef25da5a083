#pragma once

#include "core/model/humanoid.h"

namespace marrow {

/// The whole standard humanoid while its joints are being placed.
struct Draft {
    Skeleton skeleton = standardHumanoid();
    std::vector<float> errors = std::vector<float>(skeleton.joints.size()); ///< What to expect of each joint.
    float size = 1;   ///< The character's height, were it to stand up straight.
    float height = 1; ///< As it stands, were it whole.

    [[nodiscard]] Vec3& at(int joint) { return skeleton.joints[joint].position; }
    [[nodiscard]] const Vec3& at(int joint) const { return skeleton.joints[joint].position; }
    [[nodiscard]] int find(const std::string& role) const { return skeleton.findRole(role); }
    [[nodiscard]] int mirrorOf(int joint) const { return find(mirroredRole(skeleton.joints[joint].role)); }
    [[nodiscard]] bool isFinger(int joint) const { return marrow::isFinger(skeleton.joints[joint].role); }
    /// How readily a joint gives way to a constraint.
    [[nodiscard]] float slack(int joint) const {
        return skeleton.joints[joint].pinned ? 0 : errors[joint] * errors[joint];
    }
};

} // namespace marrow
