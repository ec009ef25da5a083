#pragma once

#include <array>

namespace marrow {

/// A small quadratic form over convex weights.
struct SimplexProblem {
    static constexpr int most = 14;

    int count = 0;
    std::array<std::array<double, most>, most> gram{}; ///< Symmetric and positive definite.
    std::array<double, most> pull{};
};

/// Non-negative weights that sum to 1, at most `slots` of them not zero, that make w'Gw - 2 pull'w small. It drops
/// the least weight and solves again until all are allowed, so it is exact whenever the free minimum is.
[[nodiscard]] std::array<double, SimplexProblem::most> solveOnSimplex(const SimplexProblem& problem, int slots);

} // namespace marrow
