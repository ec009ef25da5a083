#pragma once

#include "core/rigging/style/sinkhorn.h"

#include <span>

namespace marrow {

/// A cloud sorted into blocks of close points, so that far blocks can be skipped whole. The last block is filled up
/// with massless copies.
struct BlockedCloud {
    static constexpr int blockSize = 16;

    int dimensions = 0;
    int blocks = 0;
    std::vector<int> source;      ///< For each slot, its point in the original cloud.
    std::vector<float> features;  ///< By block, then dimension, then slot.
    std::vector<float> masses;    ///< For each slot.
    std::vector<float> logMasses; ///< For each slot; hugely negative for a filler.
    std::vector<float> low, high; ///< The blocks' boxes, by dimension and then block.

    explicit BlockedCloud(const Cloud& cloud);

    [[nodiscard]] int slots() const { return blocks * blockSize; }
    [[nodiscard]] Cloud coarsened() const; ///< One point for each block.
    [[nodiscard]] float blockRadius() const;

    [[nodiscard]] std::vector<float> toSlots(std::span<const float> ofPoints) const;
    [[nodiscard]] std::vector<float> toPoints(std::span<const float> ofSlots, int points) const;
};

/// For each slot of `rows`: -epsilon log sum_j mass_j exp((potential_j - squared distance) / epsilon) over `columns`.
/// `means`, if given, receives the columns' positions averaged with the terms of that sum.
[[nodiscard]] std::vector<float> softMinimum(const BlockedCloud& rows, const BlockedCloud& columns,
                                             std::span<const float> potential, float epsilon,
                                             std::vector<Vec3>* means = nullptr);

} // namespace marrow
