#include "core/neural/torch/optimiser.h"

namespace marrow::neural {
namespace {

/// Parameters that move together, and their gradients end to end.
struct Group {
    std::vector<Tensor> values;
    Tensor gradients;
};

using Shape = std::pair<std::int64_t, std::int64_t>;
constexpr Shape elementwise{0, 0};

/// One group for each shape of hidden matrix, and one for all else. It clears the parameters' gradients.
std::map<Shape, Group> takeGradients(const std::map<std::string, Parameter>& parameters) {
    std::map<Shape, Group> groups;
    for (const auto& entry : parameters) {
        const auto& [value, update] = entry.second;
        const Shape shape =
            update == Update::Orthogonal ? Shape{value.size(0), value.numel() / value.size(0)} : elementwise;
        groups[shape].values.push_back(value);
    }
    for (auto& [shape, group] : groups) {
        std::vector<Tensor> gradients;
        for (const Tensor& value : group.values) {
            const Tensor gradient = std::exchange(value.mutable_grad(), Tensor());
            gradients.push_back((gradient.defined() ? gradient : at::zeros_like(value)).flatten());
        }
        group.gradients = at::cat(gradients);
    }
    return groups;
}

/// Brings all singular values of each matrix near 1 by a quintic Newton-Schulz iteration.
Tensor orthogonalised(const Tensor& matrices, at::ScalarType precision) {
    const bool tall = matrices.size(1) > matrices.size(2);
    const Tensor norms = matrices.square().sum({1, 2}, true).sqrt();
    Tensor x = ((tall ? matrices.transpose(1, 2) : matrices) / (norms + 1e-9)).to(precision);
    for (int iteration = 0; iteration < 5; ++iteration) {
        const Tensor gram = at::bmm(x, x.transpose(1, 2));
        x = at::baddbmm(x, at::baddbmm(gram, gram, gram, -4.775, 2.0315), x, 3.4445);
    }
    return (tall ? x.transpose(1, 2) : x).to(at::kFloat);
}

} // namespace

Tensor& Optimiser::moment(const std::string& name, const Tensor& like) {
    Tensor& found = moments[name];
    if (!found.defined()) found = at::zeros_like(like);
    return found;
}

Tensor Optimiser::adam(const Tensor& gradients) {
    constexpr double firstRate = 0.9, secondRate = 0.98;
    const Tensor first = moment("first", gradients).lerp_(gradients, 1 - firstRate);
    const Tensor second = moment("second", gradients).lerp_(gradients.square(), 1 - secondRate);
    const Tensor spread = (second / (1 - std::pow(secondRate, steps))).sqrt_().add_(1e-9);
    return first / (1 - std::pow(firstRate, steps)) / spread;
}

Tensor Optimiser::muon(const Tensor& gradients, at::ScalarType precision) {
    constexpr double momentum = 0.92;
    const std::int64_t rows = gradients.size(1), columns = gradients.size(2);
    Tensor& drift = moment(std::to_string(rows) + "x" + std::to_string(columns), gradients);
    const Tensor ahead = gradients.add(drift.mul_(momentum).add_(gradients), momentum);
    return orthogonalised(ahead, precision) * (0.2 * std::sqrt(static_cast<double>(std::max(rows, columns))));
}

void Optimiser::step(const std::map<std::string, Parameter>& parameters, float learningRate, at::ScalarType precision) {
    constexpr double decay = 0.02;
    const at::NoGradGuard noGradients;
    const std::map<Shape, Group> groups = takeGradients(parameters);
    std::vector<Tensor> squares;
    for (const auto& entry : groups) squares.push_back(entry.second.gradients.square().sum());
    const Tensor norm = at::stack(squares).sum().sqrt();
    const Tensor unusable = norm.isfinite().logical_not(); // One bad batch must not end a long run.
    ++steps;

    for (const auto& [shape, group] : groups) {
        const Tensor gradients = group.gradients.div_(norm.clamp_min(1)).masked_fill_(unusable, 0);
        const Tensor moves = shape == elementwise
                                 ? adam(gradients)
                                 : muon(gradients.view({-1, shape.first, shape.second}), precision).flatten();
        std::vector<Tensor> shares;
        std::int64_t start = 0;
        for (const Tensor& value : group.values) {
            shares.push_back(moves.narrow(0, start, value.numel()).view_as(value));
            start += value.numel();
        }
        if (shape != elementwise) at::_foreach_mul_(group.values, 1 - learningRate * decay);
        at::_foreach_add_(group.values, shares, -learningRate);
    }
}

} // namespace marrow::neural
