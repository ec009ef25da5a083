#pragma once

#include "core/model/rig.h"

#include <array>

namespace marrow::label {

/// What a joint can be, whatever its side. The network's outputs are in this order.
enum class Part {
    Other,
    Control,
    End,
    Pelvis,
    Spine,
    Neck,
    Head,
    Clavicle,
    UpperArm,
    LowerArm,
    Hand,
    Palm,
    Thumb,
    Finger,
    Thigh,
    Calf,
    Foot,
    Ball,
    Twist,
    Limb, ///< Any joint of a creature's leg or arm.
    Tail,
    Wing,
    Fin,
    Ear,
    Hair,
    Cloth,
    Eye,
    Jaw,
};
inline constexpr int partCount = static_cast<int>(Part::Jaw) + 1;

/// How strongly one joint looks like each part, from 0 to 1.
struct Scores {
    std::array<float, partCount> values{};

    float& operator[](Part part) { return values[static_cast<int>(part)]; }
    float operator[](Part part) const { return values[static_cast<int>(part)]; }
    /// Other, if nothing scores.
    [[nodiscard]] Part best() const { return Part(std::ranges::max_element(values) - values.begin()); }
};

/// One entry per joint.
using Evidence = std::vector<Scores>;

/// A creature has no pelvis, arms or legs of the human kind: those count as its spine and limbs.
[[nodiscard]] Evidence forCreature(Evidence evidence);

/// A rig's skeleton, with what is looked up often.
struct Tree {
    explicit Tree(const Rig& of) : rig(of), joints(of.skeleton.joints), children(childLists(of.skeleton)) {}

    const Rig& rig;
    const std::vector<Joint>& joints;
    std::vector<std::vector<int>> children;

    [[nodiscard]] int size() const { return countOf(joints); }
    [[nodiscard]] int parent(int joint) const { return joints[joint].parent; }
    [[nodiscard]] const Vec3& at(int joint) const { return joints[joint].position; }
    [[nodiscard]] float distance(int a, int b) const { return (at(a) - at(b)).norm(); }
    /// Whether `joint` is `ancestor` or lies below it. Nothing is under -1.
    [[nodiscard]] bool under(int joint, int ancestor) const {
        return ancestor >= 0 && descendsFrom(rig.skeleton, joint, ancestor);
    }
    /// For a skeleton without a skin, neither of these holds.
    [[nodiscard]] bool weighted(int joint) const { return rig.weights && joints[joint].carriesWeight(); }
    [[nodiscard]] bool weightless(int joint) const { return rig.weights && !joints[joint].carriesWeight(); }
    /// The joints above `joint` that are not at or above `stop`, from the top down.
    [[nodiscard]] std::vector<int> pathDownTo(int joint, int stop) const;
};

} // namespace marrow::label
