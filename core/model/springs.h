#pragma once

#include "core/base/math.h"

#include <string>
#include <vector>

namespace marrow {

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

} // namespace marrow
