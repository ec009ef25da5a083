#include "core/neural/torch/module.h"

namespace marrow::neural {
namespace {

// As in core/rigging/skin/features.h.
constexpr int heatColumn = 0, logHeatColumn = 1;

/// Shares a vertex among its candidate bones. Each candidate is encoded by itself, then judged beside a mean of all the
/// vertex's candidates, weighted by their heat. What the layers learn is a correction to bone heat.
///
/// Inputs:  "features" [vertices, candidates, 60], and in training "present" [vertices, candidates], 0 for padding.
/// Outputs: "weights" [vertices, candidates], which are also its targets.
class SkinNetwork final : public Module {
public:
    using Module::Module;

    Tensors forward(const Tensors& inputs, at::ScalarType /*precision*/) override {
        // Vertices run along the last axis, since short rows are slow: [candidates, features, vertices].
        const Tensor all = inputs.at("features").permute({1, 2, 0});
        const auto each = [&](const Tensor& matrix) { return matrix.expand({all.size(0), -1, -1}); };
        const Tensor read = at::bmm(each(at::cat({encode_.weight, direct_.unsqueeze(0)})), all);
        const Tensor encoded = (read.narrow(1, 0, first_) + encode_.bias.unsqueeze(1)).relu_();
        const Tensor mean = (encoded * all.narrow(1, heatColumn, 1).contiguous()).sum(0);
        const Tensor context = at::addmm(context_.bias.unsqueeze(1), context_.weight, mean);
        const Tensor judged = at::baddbmm(context, each(own_), encoded).relu_();
        const Tensor scores = at::baddbmm(read.narrow(1, first_, 1), each(score_.unsqueeze(0)), judged)
                                  .squeeze(1)
                                  .add(all.select(1, logHeatColumn), 3);
        if (at::GradMode::is_enabled())
            return {{"logs", (scores.t() + 1e4 * (inputs.at("present") - 1)).log_softmax(1)}};
        // The floor keeps out denormal numbers, which would slow the diffusion that follows.
        const Tensor shares = (scores - scores.amax(0, true)).clamp_min_(-20).exp_();
        return {{"weights", (shares / shares.sum(0, true)).t()}};
    }

    /// The measure that artists' weights are compared by, and some cross-entropy, which keeps the blends smooth.
    Tensors loss(const Tensors& batch, const Tensors& outputs) override {
        const Tensor &logs = outputs.at("logs"), &truth = batch.at("weights");
        const Tensor errors = at::smooth_l1_loss(logs.clamp_min(-30).exp(), truth, at::Reduction::None, 1.0 / 30);
        return {{"distance", errors.sum(1).mean()}, {"entropy", -0.08 * (truth * logs).sum(1).mean()}};
    }

private:
    int features_ = size("features", 60), first_ = size("width", 24), second_ = size("judge", 12);
    Linear encode_ = linear("encode", features_, first_, Update::Elementwise);
    Tensor own_ = parameter("own", {second_, first_}, 1 / std::sqrt(first_), Update::Orthogonal);
    Linear context_ = linear("context", first_, second_);
    Tensor score_ = parameter("score", {second_}, 0.05, Update::Elementwise);
    Tensor direct_ = parameter("direct", {features_}, 0, Update::Elementwise);
};

const Architecture skin("skin", make<SkinNetwork>);

} // namespace
} // namespace marrow::neural
