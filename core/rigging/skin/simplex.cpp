#include "core/rigging/skin/simplex.h"

#include <algorithm>

namespace marrow {
namespace {

using Row = std::array<double, SimplexProblem::most>;
using Square = std::array<Row, SimplexProblem::most>;

/// Sweeping on an index puts it into the inverted block, and sweeping again takes it out, so
/// dropping a weight costs no new factorisation.
void sweep(Square& matrix, int count, int pivot) {
    const double inverse = 1 / matrix[pivot][pivot];
    for (int column = 0; column < count; ++column) matrix[pivot][column] *= inverse;
    for (int row = 0; row < count; ++row) {
        if (row == pivot) continue;
        const double factor = matrix[row][pivot];
        for (int column = 0; column < count; ++column) matrix[row][column] -= factor * matrix[pivot][column];
        matrix[row][pivot] = -factor * inverse;
    }
    matrix[pivot][pivot] = inverse;
}

} // namespace

std::array<double, SimplexProblem::most> solveOnSimplex(const SimplexProblem& problem, int slots) {
    const int count = problem.count;
    Square inverse = problem.gram;
    std::array<bool, SimplexProblem::most> active{};
    for (int index = 0; index < count; ++index) {
        sweep(inverse, count, index);
        active[index] = true;
    }
    for (int left = count;; --left) {
        Row weights{}, lift{};
        double total = 0, totalLift = 0;
        for (int row = 0; row < count; ++row) {
            for (int column = 0; active[row] && column < count; ++column) {
                if (!active[column]) continue;
                weights[row] += inverse[row][column] * problem.pull[column];
                lift[row] += inverse[row][column];
            }
            total += weights[row];
            totalLift += lift[row];
        }
        int least = -1;
        for (int row = 0; row < count; ++row) {
            weights[row] += lift[row] * (1 - total) / totalLift;
            if (active[row] && (least < 0 || weights[row] < weights[least])) least = row;
        }
        if (left == 1 || (left <= slots && weights[least] >= 0)) return weights;
        sweep(inverse, count, least);
        active[least] = false;
    }
}

} // namespace marrow
