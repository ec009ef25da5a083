#pragma once

#include "training/creature/generator.h"

namespace marrow {

/// How many legs, wings and tails a skeleton has.
struct Census {
    int legs = 0, wings = 0, tails = 0;

    bool operator==(const Census&) const = default;
    [[nodiscard]] std::string text() const;
};

/// By its roles. A leg or a wing that has no twin, or that ends where its twin does, makes the count -1.
[[nodiscard]] Census censusOf(const Skeleton& skeleton);
[[nodiscard]] Census censusOf(const creature::GeneratedCreature& creature);

/// Against a model-labelled table, by the stem of the creature's file. False for one that is not in it.
[[nodiscard]] bool isRight(const Census& census, const std::string& name);

} // namespace marrow
