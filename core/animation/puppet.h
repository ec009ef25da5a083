#pragma once

#include "core/model/pose.h"

#include <optional>

namespace marrow {

/// The joints of one leg; -1 for any that it lacks.
struct Leg {
    int thigh, calf, foot, ball;

    Leg(const Skeleton& skeleton, Side side);
    [[nodiscard]] bool isWhole() const { return calf >= 0 && foot >= 0; }
};

/// A humanoid that is posed in model space, by its anatomy rather than by its hierarchy: a foot stays on its leg even
/// where the rig hangs it from the root. The skeleton must pass `isHumanoid`, and outlive the puppet.
class Puppet {
public:
    explicit Puppet(const Skeleton& skeleton);

    /// Each joint's whole rotation from the bind pose. One without keeps its place on the joint that carries it.
    std::vector<std::optional<Quat>> turns;
    Vec3 hips; ///< Where the point midway between the thighs is to be.

    /// For each joint, what takes a point bound to it into the present pose.
    [[nodiscard]] std::vector<Affine> moves() const;
    [[nodiscard]] Pose pose() const;

    /// Turns the thigh and calf of a whole leg, whose present `moves` are given, to bring its foot to `goal` or as near
    /// as it reaches. The knee points where it did; a straight one towards `front`.
    void reach(const Leg& leg, const std::vector<Affine>& moves, const Vec3& goal, const Vec3& front);

private:
    const Skeleton& skeleton_;
    int pelvis_;
    std::array<int, 2> thighs_;
    std::vector<int> carriers_; ///< For each joint, the one that it moves with, or -1.
    std::vector<int> order_;    ///< Carriers first.
};

} // namespace marrow
