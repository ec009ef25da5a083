#include "core/rigging/style/bone_system.h"

#include <utility>

namespace marrow {
namespace {

/// Gauss-Jordan in place. A positive definite matrix needs no pivoting.
template <class Matrix>
void invert(Matrix& matrix) {
    for (int k = 0; k < matrix.cols(); ++k) {
        const double inverse = 1 / matrix(k, k);
        matrix(k, k) = 1;
        matrix.col(k) *= inverse;
        for (int other = 0; other < matrix.cols(); ++other) {
            if (other == k) continue;
            const double factor = std::exchange(matrix(k, other), 0.0);
            matrix.col(other) -= factor * matrix.col(k);
        }
    }
}

} // namespace

BoneSystem::BoneSystem(std::vector<BoneMap> start)
    : start_(std::move(start)), blockIndex_(start_.size() * start_.size(), -1), right_(start_.size(), Column::Zero()) {
    for (int bone = 0; bone < countOf(start_); ++bone) block(bone, bone).setIdentity();
}

BoneSystem::Block& BoneSystem::block(int row, int column) {
    int& index = blockIndex_[row * start_.size() + column];
    if (index < 0) {
        index = countOf(blocks_);
        blocks_.emplace_back(Block::Zero());
    }
    return blocks_[index];
}

float BoneSystem::value(std::span<const Term> terms) const {
    float sum = 0;
    for (const Term& term : terms) sum += term.factors.cwiseProduct(start_[term.bone]).sum();
    return sum;
}

void BoneSystem::add(std::span<const Term> terms, float target, float weight) {
    const auto columnOf = [](const Term& term) -> Column {
        return Eigen::Map<const Eigen::Matrix<float, 12, 1>>(term.factors.data()).cast<double>();
    };
    const double residual = target - value(terms);
    for (const Term& row : terms) {
        const Column weighted = static_cast<double>(weight) * columnOf(row);
        right_[row.bone] += residual * weighted;
        for (const Term& column : terms) {
            if (column.bone > row.bone) continue;
            Block& sum = block(row.bone, column.bone);
            for (int k = 0; k < 12; ++k) sum.col(k) += static_cast<double>(column.factors.data()[k]) * weighted;
        }
    }
}

std::vector<BoneMap> BoneSystem::solve() && {
    const int bones = countOf(start_);
    for (int bone = bones - 1; bone >= 0; --bone) {
        invert(block(bone, bone));
        for (int row = 0; row < bone; ++row) {
            if (!has(bone, row)) continue;
            const Block factor = block(bone, row).transpose().lazyProduct(block(bone, bone));
            right_[row] -= factor.lazyProduct(right_[bone]);
            for (int column = 0; column <= row; ++column) {
                if (!has(bone, column)) continue;
                const Block fill = factor.lazyProduct(block(bone, column));
                block(row, column) -= fill;
            }
        }
    }
    for (int bone = 0; bone < bones; ++bone) {
        Column rest = right_[bone];
        for (int column = 0; column < bone; ++column)
            if (has(bone, column)) rest -= block(bone, column).lazyProduct(right_[column]);
        right_[bone] = block(bone, bone).lazyProduct(rest);
        for (int k = 0; k < 12; ++k) start_[bone].data()[k] += static_cast<float>(right_[bone][k]);
    }
    return std::move(start_);
}

} // namespace marrow
