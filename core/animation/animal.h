#pragma once

#include "core/animation/role_chains.h"
#include "core/animation/skin_points.h"

namespace marrow {

/// One leg at rest. Its first bones bend in one plane, and any after them are a foot, which is turned as a whole.
struct AnimalLeg {
    std::vector<int> joints;
    std::vector<Vec3> points; ///< The joints' places, and then the tip's.
    int bending = 1;          ///< How many bones bend. `points[bending]` is the ankle.
    Vec3 axis{1, 0, 0};
    std::vector<float> angles, flexes; ///< At each joint after the hip: its bend about `axis`, and how it folds.
    float length = 0;                  ///< From the hip to the ankle, when straight.
    bool sprawls = false;              ///< It stands out from the body, as a spider's does.
    bool left = false;
    int rank = 0;          ///< Among the legs of its side, from the front.
    std::vector<int> sole; ///< Points of the skin.
    Vec3 contact{0, 0, 0}; ///< Under the tip, at the height of the sole.

    [[nodiscard]] const Vec3& hip() const { return points.front(); }
    [[nodiscard]] const Vec3& ankle() const { return points[bending]; }
};

/// A creature measured for moving, stood +Y up and facing +Z. A pose means the same for it as for its rig.
struct Animal {
    explicit Animal(const Rig& rig);

    /// The chains of one kind, such as "tail".
    [[nodiscard]] std::vector<RoleChain> chainsOf(std::string_view part) const;
    [[nodiscard]] const Vec3& at(int joint) const { return skeleton.joints[joint].position; }
    [[nodiscard]] Vec3 tipOf(const RoleChain& chain) const;

    Skeleton skeleton;
    SkinPoints skin;
    std::vector<RoleChain> chains;
    std::vector<AnimalLeg> legs;
    Box bounds;
    float floor = 0;
    Vec3 centre{0, 0, 0}; ///< Between the hips of its legs, or else of its joints.
    float legHeight = 0;  ///< The mean height of those hips.
};

/// Where a foot is when it is in the middle of its step. A scan in mid-stride has each of a pair off that, opposite
/// ways.
[[nodiscard]] Vec3 neutralOf(const Animal& animal, const AnimalLeg& leg);

} // namespace marrow
