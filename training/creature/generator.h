#pragma once

#include "core/base/random.h"
#include "core/model/skeleton.h"
#include "training/creature/sculpture.h"

#include <cstdint>
#include <optional>

namespace marrow::creature {

enum class BodyPlan {
    Quadruped,
    Reptile,
    Dinosaur,
    Bird,
    Dragon,
    Fish,
    Snake,
    Insect,
    Tentacled,
    // The rest are odd, or near to people, and come only from `anyBodyPlan`.
    Plush,
    Percher,
    Flier,
    Crawler,
    Worm,
    Blob,
    Upright,
    Centaur,
    Merfolk,
};

/// A made-up animal that stands +Y up and faces +Z, at no particular size.
struct GeneratedCreature {
    BodyPlan plan = BodyPlan::Quadruped;
    Sculpture body;        ///< `meshOf(body)` is its surface.
    Skeleton skeleton;     ///< One tree. Each name starts with its body part; the orientations are not set.
    float granularity = 0; ///< How finely `skeleton` is cut, from 0 to 1.
    bool symmetric = true; ///< False if it is caught in a pose.
};

/// The same seed gives the same creature. Without a `plan` the seed picks one of those up to `Tentacled`.
[[nodiscard]] GeneratedCreature generateCreature(std::uint64_t seed, std::optional<BodyPlan> plan = {});

/// From among them all, the usual ones more often.
[[nodiscard]] BodyPlan anyBodyPlan(Random& random);

} // namespace marrow::creature
