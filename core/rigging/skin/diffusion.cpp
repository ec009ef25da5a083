#include "core/rigging/skin/diffusion.h"

#include "core/base/parallel.h"

#include <Eigen/OrderingMethods>
#include <Eigen/SparseCholesky>

namespace marrow {
namespace {

using Sparse = Eigen::SparseMatrix<double>;

constexpr int lanes = 16;
struct alignas(64) Lanes {
    float at[lanes];
};

/// The upper triangle of the Laplacian plus `diagonal`, with vertex `order[i]` in row i.
Sparse systemOf(const SkinSurface& surface, const std::vector<int>& order, const std::vector<double>& diagonal) {
    const int count = surface.vertexCount();
    std::vector<int> rank(count);
    for (int index = 0; index < count; ++index) rank[order[index]] = index;
    Sparse matrix(count, count);
    matrix.reserve(count + countOf(surface.neighbours) / 2);
    std::vector<std::pair<int, double>> entries;
    for (int column = 0; column < count; ++column) {
        double total = diagonal[column];
        entries.clear();
        for (const Neighbour& neighbour : surface.around(order[column])) {
            total += neighbour.conductance;
            if (rank[neighbour.vertex] < column) entries.emplace_back(rank[neighbour.vertex], -neighbour.conductance);
        }
        std::ranges::sort(entries);
        matrix.startVec(column);
        for (const auto& [row, value] : entries) matrix.insertBack(row, column) = value;
        matrix.insertBack(column, column) = total;
    }
    matrix.finalize();
    return matrix;
}

/// Forward and back substitution for many right-hand sides at once. Every term has the same sign, so single
/// precision loses nothing to cancellation.
MARROW_VECTORISED void substitute(int count, const int* starts, const int* rows, const float* factor,
                                  const double* pivots, Lanes* values) {
    for (int column = 0; column < count; ++column) {
        const Lanes known = values[column];
        for (int entry = starts[column]; entry < starts[column + 1]; ++entry) {
            const float share = factor[entry];
            Lanes& target = values[rows[entry]];
            for (int lane = 0; lane < lanes; ++lane) target.at[lane] -= share * known.at[lane];
        }
    }
    for (int column = count - 1; column >= 0; --column) {
        Lanes sum = values[column];
        const auto inverse = static_cast<float>(1 / pivots[column]);
        for (float& value : sum.at) value *= inverse;
        for (int entry = starts[column]; entry < starts[column + 1]; ++entry)
            for (int lane = 0; lane < lanes; ++lane) sum.at[lane] -= factor[entry] * values[rows[entry]].at[lane];
        values[column] = sum;
    }
}

} // namespace

std::vector<int> eliminationOrder(const SkinSurface& surface) {
    std::vector<int> order(surface.vertexCount());
    for (int vertex = 0; vertex < surface.vertexCount(); ++vertex) order[vertex] = vertex;
    const Sparse matrix = systemOf(surface, order, std::vector<double>(order.size(), 1));
    Eigen::PermutationMatrix<Eigen::Dynamic, Eigen::Dynamic, int> permutation;
    Eigen::AMDOrdering<int>()(matrix.selfadjointView<Eigen::Upper>(), permutation);
    return {permutation.indices().begin(), permutation.indices().end()};
}

Diffusion::Diffusion(const SkinSurface& surface, const std::vector<int>& order, std::span<const float> radii)
    : order_(order) {
    for (const int vertex : order)
        pulls_.push_back(std::clamp(surface.areas[vertex] / (double{radii[vertex]} * radii[vertex]), 1e-7, 1e6));
    const Eigen::SimplicialLDLT<Sparse, Eigen::Upper, Eigen::NaturalOrdering<int>> solver(
        systemOf(surface, order, pulls_));
    const Sparse& lower = solver.matrixL().nestedExpression();
    columnStarts_.assign(lower.outerIndexPtr(), lower.outerIndexPtr() + lower.cols() + 1);
    rows_.assign(lower.innerIndexPtr(), lower.innerIndexPtr() + lower.nonZeros());
    factor_.resize(rows_.size());
    // Products of tiny numbers would be denormal, and slow.
    for (size_t entry = 0; entry < rows_.size(); ++entry)
        factor_[entry] = lower.valuePtr()[entry] < -1e-12 ? static_cast<float>(lower.valuePtr()[entry]) : 0;
    const Eigen::VectorXd pivots = solver.vectorD();
    pivots_.assign(pivots.begin(), pivots.end());
}

Field Diffusion::operator()(const Field& sources) const {
    const int count = countOf(order_);
    Field result(count, sources.cols());
    parallelBlocks(static_cast<int>(sources.cols()), lanes, [&](int begin, int end) {
        constexpr float floor = 1e-12f; // Keeps values that die away from becoming denormal.
        std::vector<Lanes> values(count);
        for (int index = 0; index < count; ++index)
            for (int lane = 0; lane < end - begin; ++lane)
                values[index].at[lane] =
                    static_cast<float>(pulls_[index]) * (sources(order_[index], begin + lane) + floor);
        substitute(count, columnStarts_.data(), rows_.data(), factor_.data(), pivots_.data(), values.data());
        for (int index = 0; index < count; ++index)
            std::copy_n(values[index].at, end - begin, &result(order_[index], begin));
    });
    return result;
}

} // namespace marrow
