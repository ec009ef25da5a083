#include "core/neural/torch/module.h"

#include <cmath>

namespace marrow::neural {
namespace {

/// One side of a transport problem.
struct Side {
    Tensor points, masses, potential;
};

/// Log-domain Sinkhorn, a strip of rows at a time so that the whole cost matrix never exists. It has no weights.
/// Inputs: `from` and `to` [points, features], `fromMasses` and `toMasses`, and `settings`: the first blur, the last,
/// the reach (0 for none), the tolerance and the most iterations at the last blur. Outputs: the two potentials.
class Sinkhorn final : public Module {
public:
    using Module::Module;

    Tensors forward(const Tensors& inputs, at::ScalarType /*precision*/) override {
        const Tensor settings = inputs.at("settings").cpu();
        const auto setting = [&](int index) { return settings[index].item<double>(); };
        const auto side = [&](const std::string& name) {
            const Tensor& masses = inputs.at(name + "Masses");
            return Side{inputs.at(name), masses, at::zeros_like(masses)};
        };
        Side from = side("from"), to = side("to");
        const double last = setting(1), reach = setting(2), tolerance = setting(3);
        for (double blur = std::max(setting(0), last);; blur = std::max(0.7 * blur, last)) {
            const int iterations = blur > last ? 10 : static_cast<int>(setting(4));
            for (int iteration = 0; iteration < iterations; ++iteration) {
                const double misplaced = update(from, to, blur, reach);
                update(to, from, blur, reach);
                if (iteration > 0 && misplaced < tolerance) break;
            }
            if (blur <= last) break;
        }
        update(from, to, last, reach);
        return {{"from", from.potential}, {"to", to.potential}};
    }

private:
    /// Returns the share of the mass that was out of place.
    static double update(Side& mine, const Side& other, double blur, double reach) {
        const double epsilon = blur * blur, damping = reach > 0 ? 1 / (1 + epsilon / (reach * reach)) : 1;
        const Tensor offsets = other.masses.log() + (other.potential - other.points.square().sum(1)) / epsilon;
        std::vector<Tensor> sums;
        for (const Tensor& strip : mine.points.split(std::max<int64_t>(1, (1 << 22) / other.points.size(0))))
            sums.push_back(at::addmm(offsets, strip, other.points.t(), 1, 2 / epsilon).logsumexp(1));
        const Tensor potential = damping * (mine.points.square().sum(1) - epsilon * at::cat(sums));
        const Tensor change = (potential - std::exchange(mine.potential, potential)).abs();
        return (change * mine.masses).sum().item<double>() / epsilon;
    }
};

const Architecture sinkhorn("sinkhorn", make<Sinkhorn>);

} // namespace
} // namespace marrow::neural
