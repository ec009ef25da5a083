#pragma once

#include "core/rigging/label/evidence.h"

#include <optional>

/// From evidence to roles, under the rules of anatomy: each unique part once, and limbs in order down the hierarchy.
namespace marrow::label {

/// One per joint; empty where it has none.
using Roles = std::vector<std::string>;

/// A body's own directions, and a point on its mirror plane.
struct Facing {
    Vec3 left{1, 0, 0}, up{0, 1, 0};
    Vec3 middle{0, 0, 0};
    float size = 1; ///< Roughly its longest side.

    [[nodiscard]] Vec3 forward() const { return left.cross(up); }
    [[nodiscard]] float across(const Vec3& point) const { return left.dot(point - middle) / size; }
};

struct Humanoid {
    Roles roles;
    Facing facing;
    bool stands = false; ///< Its legs carry on the line of its trunk, as no quadruped's do.
};

/// Nothing, unless the evidence shows a head, two arms and two legs.
[[nodiscard]] std::optional<Humanoid> humanoidRoles(const Tree& tree, const Evidence& evidence);

struct Creature {
    Roles roles;
    Facing facing;
};

/// `evidence` is from `forCreature`.
[[nodiscard]] Creature creatureRoles(const Tree& tree, const Evidence& evidence);

/// The fingers below `forearm`. `hand` may be -1, and `side` is "_l" or "_r".
void addFingerRoles(const Tree& tree, const Evidence& evidence, int forearm, int hand, const std::string& side,
                    const Facing& facing, Roles& roles);

using Chain = std::vector<int>;

/// The runs of joints without a role that look most like `part`, each from the top down. A fork starts new runs.
[[nodiscard]] std::vector<Chain> chainsOf(const Tree& tree, const Evidence& evidence, Part part, const Roles& roles);

/// `tail_01`, `ear_02_l`, `tail_end`; where one side has several chains, with letters from front to back: `hair_b_01`.
void addChainRoles(const Tree& tree, std::vector<Chain> chains, const std::string& stem, const Facing& facing,
                   Roles& roles);

/// Tails, wings, fins, ears, hair, skirts, capes, the eyes and the jaw.
void addAppendageRoles(const Tree& tree, const Evidence& evidence, const Facing& facing, Roles& roles);

/// The role `root` for the topmost joint above `pelvis` that has no role and no weight.
void addRootRole(const Tree& tree, int pelvis, Roles& roles);

/// The joint's first child that only marks the end of its bone, or -1.
[[nodiscard]] int endOf(const Tree& tree, const Evidence& evidence, int joint, const Roles& roles);

} // namespace marrow::label
