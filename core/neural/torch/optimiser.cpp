#include "core/neural/torch/optimiser.h"

namespace marrow::neural {
namespace {

/// Brings all singular values near 1 by a quintic Newton-Schulz iteration.
Tensor orthogonalised(const Tensor& matrix, at::ScalarType precision) {
    const bool tall = matrix.size(0) > matrix.size(1);
    Tensor x = ((tall ? matrix.t() : matrix) / (matrix.norm() + 1e-9)).to(precision);
    for (int iteration = 0; iteration < 5; ++iteration) {
        const Tensor gram = at::mm(x, x.t());
        x = at::addmm(x, at::addmm(gram, gram, gram, -4.775, 2.0315), x, 3.4445);
    }
    return (tall ? x.t() : x).to(at::kFloat);
}

} // namespace

Tensor& Optimiser::moment(const std::string& name, const Tensor& like) {
    Tensor& found = memory[name];
    if (!found.defined()) found = at::zeros_like(like);
    return found;
}

void Optimiser::step(const std::map<std::string, Parameter>& parameters, float learningRate, at::ScalarType precision) {
    constexpr double decay = 0.02, momentum = 0.92, firstRate = 0.9, secondRate = 0.98;
    const at::NoGradGuard noGradients;
    double squaredNorm = 0;
    for (const auto& [name, parameter] : parameters)
        if (parameter.value.grad().defined()) squaredNorm += parameter.value.grad().square().sum().item<double>();
    const bool usable = std::isfinite(squaredNorm); // One bad batch must not end a long run.
    const double clip = 1 / std::max(1.0, std::sqrt(squaredNorm));
    const auto steps = moment("steps", at::zeros({1})).add_(usable).item<double>();

    for (const auto& [name, parameter] : parameters) {
        const Tensor& value = parameter.value;
        const Tensor gradient = std::exchange(value.mutable_grad(), Tensor());
        if (!gradient.defined() || !usable) continue;
        gradient.mul_(clip);
        Tensor& first = moment(name + ".first", value);
        if (parameter.update == Update::Orthogonal) {
            const Tensor ahead = gradient.add(first.mul_(momentum).add_(gradient), momentum).flatten(1);
            const double size = 0.2 * std::sqrt(static_cast<double>(std::max(ahead.size(0), ahead.size(1))));
            value.mul_(1 - learningRate * decay)
                .add_(orthogonalised(ahead, precision).reshape_as(value), -learningRate * size);
        } else {
            Tensor& second = moment(name + ".second", value);
            first.lerp_(gradient, 1 - firstRate);
            second.lerp_(gradient.square(), 1 - secondRate);
            const Tensor spread = (second / (1 - std::pow(secondRate, steps))).sqrt_().add_(1e-9);
            value.addcdiv_(first, spread, -learningRate / (1 - std::pow(firstRate, steps)));
        }
    }
}

} // namespace marrow::neural
