#pragma once

#include "core/base/math.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace marrow {

struct HelperRule;

enum class JointKind {
    Deform,  ///< Carries weight.
    End,     ///< Marks where its parent's bone ends. No weight.
    Control, ///< A root, IK target, pole or prop. No weight, and it may lie outside the body.
    Twist,   ///< A driven leaf. It takes a share of its parent's weight and twist, unless it has a `helper` rule.
};

enum class Side { Centre, Left, Right };

/// A pivot in the bind pose, in model space.
struct Joint {
    std::string name;
    int parent = -1;
    Vec3 position{0, 0, 0};
    Quat orientation = Quat::Identity(); ///< In our own rigs +Y runs along the bone and a turn about +X flexes it.
    JointKind kind = JointKind::Deform;
    std::string role;     ///< What it is, whatever its name: its `game` name ("lowerarm_l", "tail_02"), or empty.
    float confidence = 1; ///< From 0 to 1: how likely it is to be where an artist would leave it.
    bool pinned = false;  ///< Placed by the user, so no automatic step moves it.
    std::string origin;   ///< Ties it to the scene's node that it stands for, and so to sockets; or empty.
    std::shared_ptr<const HelperRule> helper; ///< How its parent's turn drives it: see helpers.h. Null for most.

    [[nodiscard]] Affine frame() const { return Eigen::Translation3f(position) * orientation; }
    [[nodiscard]] bool carriesWeight() const { return kind == JointKind::Deform || kind == JointKind::Twist; }
};

/// Parents precede children, so one forward loop poses it. An artist's may have several roots; ours have one.
struct Skeleton {
    std::vector<Joint> joints;

    [[nodiscard]] int size() const { return countOf(joints); }
    [[nodiscard]] int find(std::string_view name) const;     ///< -1 if there is none.
    [[nodiscard]] int findRole(std::string_view role) const; ///< -1 if there is none.
};

[[nodiscard]] std::vector<std::vector<int>> childLists(const Skeleton& skeleton);

/// Whether `joint` is `ancestor` or lies below it.
[[nodiscard]] bool descendsFrom(const Skeleton& skeleton, int joint, int ancestor);

/// The side that a role's ending (_l or _r) names.
[[nodiscard]] Side sideOf(std::string_view role);
/// `stem` with the ending of a side: "hand" becomes "hand_l".
[[nodiscard]] std::string onSide(std::string stem, Side side);
/// `stem` with a place in its chain: "tail" becomes "tail_02".
[[nodiscard]] std::string numbered(const std::string& stem, int number);
/// What tells like limbs apart: "a" to "z", then "aa".
[[nodiscard]] std::string letters(int index);
/// The same role on the other side; a centre role is its own mirror.
[[nodiscard]] std::string mirroredRole(std::string_view role);

/// Moved by a rotation, a uniform scale and a translation.
[[nodiscard]] Skeleton transformed(Skeleton skeleton, const Affine& by);

/// The first broken invariant, or an empty string.
[[nodiscard]] std::string firstFlaw(const Skeleton& skeleton);

} // namespace marrow
