#include "core/rigging/skin/diffusion.h"

#include "core/base/parallel.h"

#include <Eigen/OrderingMethods>
#include <Eigen/SparseCholesky>
#include <numeric>

namespace marrow {
namespace {

using Sparse = Eigen::SparseMatrix<double>;

constexpr int lanes = 16;
struct alignas(64) Lanes {
    float at[lanes];
};

/// The upper triangle of the Laplacian, with vertex `order[i]` in row i.
Sparse systemOf(const SkinSurface& surface, const std::vector<int>& order) {
    const int count = surface.vertexCount();
    std::vector<int> rank(count);
    for (int index = 0; index < count; ++index) rank[order[index]] = index;
    Sparse matrix(count, count);
    matrix.reserve(count + countOf(surface.neighbours) / 2);
    std::vector<std::pair<int, double>> entries;
    for (int column = 0; column < count; ++column) {
        double total = 0;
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

/// Eigen would copy the matrix three times over to leave it in the order that it has.
struct OrderedSolver : Eigen::SimplicialLDLT<Sparse, Eigen::Upper> {
    explicit OrderedSolver(const Sparse& upper) {
        analyzePattern_preordered(upper, true);
        factorize_preordered<true>(upper);
    }
};

/// Forward and back substitution for many right-hand sides at once. Every term has the same sign, so single
/// precision loses nothing to cancellation.
MARROW_VECTORISED void substitute(int count, const int* starts, const int* rows, const float* factor,
                                  const float* pulls, const float* inversePivots, Lanes* values) {
    constexpr float floor = 1e-12f; // Keeps values that die away from becoming denormal.
    for (int column = 0; column < count; ++column)
        for (float& value : values[column].at) value = pulls[column] * (value + floor);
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
        for (float& value : sum.at) value *= inversePivots[column];
        // From the far end, so that the value which was found last is needed last.
        for (int entry = starts[column + 1] - 1; entry >= starts[column]; --entry)
            for (int lane = 0; lane < lanes; ++lane) sum.at[lane] -= factor[entry] * values[rows[entry]].at[lane];
        values[column] = sum;
    }
}

} // namespace

Laplacian::Laplacian(const SkinSurface& surface) : order(surface.vertexCount()) {
    std::iota(order.begin(), order.end(), 0);
    const Sparse asGiven = systemOf(surface, order);
    Eigen::PermutationMatrix<Eigen::Dynamic, Eigen::Dynamic, int> permutation;
    Eigen::AMDOrdering<int>()(asGiven.selfadjointView<Eigen::Upper>(), permutation);
    std::ranges::copy(permutation.indices(), order.begin());
    upper = systemOf(surface, order);
}

Diffusion::Diffusion(const SkinSurface& surface, const Laplacian& laplacian, std::span<const float> radii)
    : order_(laplacian.order) {
    Sparse system = laplacian.upper;
    for (const int vertex : order_) {
        const double pull = std::clamp(surface.areas[vertex] / (double{radii[vertex]} * radii[vertex]), 1e-7, 1e6);
        pulls_.push_back(static_cast<float>(pull));
        system.valuePtr()[system.outerIndexPtr()[pulls_.size()] - 1] += pull; // A column ends on the diagonal.
    }
    const OrderedSolver solver(system);
    const Sparse& lower = solver.matrixL().nestedExpression();
    columnStarts_.assign(lower.outerIndexPtr(), lower.outerIndexPtr() + lower.cols() + 1);
    rows_.assign(lower.innerIndexPtr(), lower.innerIndexPtr() + lower.nonZeros());
    factor_.resize(rows_.size());
    // Products of tiny numbers would be denormal, and slow.
    for (size_t entry = 0; entry < rows_.size(); ++entry)
        factor_[entry] = lower.valuePtr()[entry] < -1e-12 ? static_cast<float>(lower.valuePtr()[entry]) : 0;
    const Eigen::VectorXf inverses = solver.vectorD().cwiseInverse().cast<float>();
    inversePivots_.assign(inverses.begin(), inverses.end());
}

Field Diffusion::operator()(const Field& sources, int times) const {
    const int count = countOf(order_);
    Field result(count, sources.cols());
    parallelBlocks(static_cast<int>(sources.cols()), lanes, [&](int begin, int end) {
        std::vector<Lanes> values(count);
        for (int index = 0; index < count; ++index)
            std::copy_n(&sources(order_[index], begin), end - begin, values[index].at);
        for (int time = 0; time < times; ++time)
            substitute(count, columnStarts_.data(), rows_.data(), factor_.data(), pulls_.data(), inversePivots_.data(),
                       values.data());
        for (int index = 0; index < count; ++index)
            std::copy_n(values[index].at, end - begin, &result(order_[index], begin));
    });
    return result;
}

} // namespace marrow
