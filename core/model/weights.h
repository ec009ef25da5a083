#pragma once

#include "core/base/math.h"

#include <span>
#include <string>
#include <vector>

namespace marrow {

struct Influence {
    int joint = 0;
    float weight = 0;

    bool operator==(const Influence&) const = default;
};

/// The same number of slots for every vertex, strongest first and summing to 1. A spare slot holds joint 0, weight 0.
struct Weights {
    int slots = 4;
    std::vector<Influence> influences;

    Weights() = default;
    Weights(int vertices, int slotsPerVertex)
        : slots(slotsPerVertex), influences(static_cast<size_t>(vertices) * slotsPerVertex) {}

    [[nodiscard]] int vertexCount() const { return static_cast<int>(influences.size() / slots); }
    [[nodiscard]] std::span<const Influence> of(int vertex) const {
        return std::span(influences).subspan(static_cast<size_t>(vertex) * slots, slots);
    }
    [[nodiscard]] float of(int vertex, int joint) const;

    /// Sums the candidates of each joint, drops those that are not finite and positive, and keeps the strongest,
    /// normalised. It reorders `candidates`. Returns false, changing nothing, if none is left.
    bool set(int vertex, std::span<Influence> candidates);

    bool operator==(const Weights&) const = default;
};

/// The weights after the joints were renumbered: `newIndex[old]` takes over each old joint's weight.
[[nodiscard]] Weights remapped(const Weights& weights, std::span<const int> newIndex);

/// The first broken invariant, or an empty string.
[[nodiscard]] std::string firstFlaw(const Weights& weights, int jointCount);

} // namespace marrow
