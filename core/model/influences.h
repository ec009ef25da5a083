#pragma once

#include "core/model/weights.h"

namespace marrow {

/// Sets a vertex from any number of candidates, as `Weights::set` does, but without a step where one joint takes
/// another's slot: each weight that is kept fades to nothing as the strongest one that is dropped catches up with it.
void setFading(Weights& weights, int vertex, std::span<Influence> candidates);

/// The same weights with `slots` influences a vertex, without steps.
[[nodiscard]] Weights limited(const Weights& weights, int slots);

/// The summed absolute difference between two vertices' weights, from 0 to 2.
[[nodiscard]] float weightDistance(std::span<const Influence> a, std::span<const Influence> b);

} // namespace marrow
