#pragma once

#include "core/base/math.h"

#include <span>
#include <vector>

namespace marrow {

/// A bone's affine map: it takes (point - the bone's joint, 1) to the point's new place.
using BoneMap = Eigen::Matrix<float, 3, 4>;

/// Linear least squares for one map per bone. Bones meet only their neighbours, and children follow parents, so
/// eliminating from the last bone to the first keeps the matrix sparse.
class BoneSystem {
public:
    /// The sum of the products of `factors` and the entries of a bone's map.
    struct Term {
        int bone = 0;
        BoneMap factors;
    };

    /// `start` decides whatever the equations leave open.
    explicit BoneSystem(std::vector<BoneMap> start);

    /// The sum of `terms` at the start.
    [[nodiscard]] float value(std::span<const Term> terms) const;
    /// Asks that the sum of `terms` be `target`.
    void add(std::span<const Term> terms, float target, float weight);
    [[nodiscard]] std::vector<BoneMap> solve() &&;

private:
    using Block = Eigen::Matrix<double, 12, 12>;
    using Column = Eigen::Matrix<double, 12, 1>;

    Block& block(int row, int column); ///< Of the lower triangle; made on first use.
    [[nodiscard]] bool has(int row, int column) const { return blockIndex_[row * start_.size() + column] >= 0; }

    std::vector<BoneMap> start_;
    std::vector<int> blockIndex_;
    std::vector<Block> blocks_;
    std::vector<Column> right_;
};

} // namespace marrow
