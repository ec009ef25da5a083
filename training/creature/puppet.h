#pragma once

#include "core/rigging/creature/draft.h"
#include "training/creature/generator.h"
#include "training/creature/labelled_chains.h"
#include "training/creature/packs.h"

namespace marrow::creature {

/// A creature as beads that are tied to the bones of its draft. The skeleton generator learns from these.
struct Puppet {
    struct Tie {
        int run = 0, bone = 0;
    };

    Beads beads;
    Draft draft;
    std::vector<Tie> ties; ///< For each bead.
    float density = 0.5f;  ///< How finely it is rigged, from 0 to 1.
};

[[nodiscard]] Puppet puppetOf(const GeneratedCreature& creature);

/// An artist's creature as it is, and swollen until its limbs run together, as a toy's do. Empty without `chains`.
[[nodiscard]] std::vector<Puppet> puppetsOf(const LoadedCreature& creature, std::span<const LabelledChain> chains,
                                            const Mat3& upright);

/// The bone nearest to `point` among the runs that `allowed` accepts.
[[nodiscard]] Puppet::Tie nearestBone(const Draft& draft, const Vec3& point,
                                      const std::function<bool(const Run&)>& allowed);

/// Puts the runs in the generator's order.
void sortRuns(Puppet& puppet);

[[nodiscard]] Puppet without(const Puppet& host, Member member);

/// With the donor's head, tail, arms or wings in place of its own. If the donor has none, it loses them.
[[nodiscard]] Puppet grafted(const Puppet& host, const Puppet& donor, Member member);

/// With the donor's legs in place of its own, if they have equally many.
[[nodiscard]] Puppet withLegsOf(const Puppet& host, const Puppet& donor);

/// Gives every part another length, girth and pose. The sides differ unless `symmetric`.
void contort(Puppet& puppet, bool symmetric, Random& random);

/// As `refit` does to beads.
void refit(Puppet& puppet, const Mat3& turn);

} // namespace marrow::creature
