#include "core/neural/torch/module.h"

namespace marrow::neural {
namespace {

// As in core/rigging/skin/features.h.
constexpr int heatColumn = 0, logHeatColumn = 1;

/// Shares a vertex among its candidate bones. Each candidate is encoded by itself, then judged beside a mean of all the
/// vertex's candidates, weighted by their heat. What the layers learn is a correction to bone heat.
///
/// Inputs:  "features" [vertices, candidates, 50], and in training "present" [vertices, candidates], 0 for padding.
/// Outputs: "weights" [vertices, candidates], which are also its targets.
class SkinNetwork final : public Module {
public:
    using Module::Module;

    Tensors forward(const Tensors& inputs, at::ScalarType /*precision*/) override {
        const Tensor& all = inputs.at("features");
        const std::int64_t vertices = all.size(0), candidates = all.size(1);
        const Tensor rows = all.flatten(0, 1), encoded = encode_(rows).relu_();
        const Tensor mean = (encoded.view({vertices, candidates, -1}) * all.narrow(2, heatColumn, 1)).sum(1);
        const Tensor judged = at::linear(encoded, own_).view({vertices, candidates, -1}) + context_(mean).unsqueeze(1);
        const Tensor scores = (at::mv(judged.relu_().flatten(0, 1), score_) + at::mv(rows, direct_))
                                  .view({vertices, candidates})
                                  .add(all.select(2, logHeatColumn), 3);
        if (at::GradMode::is_enabled()) return {{"logs", (scores + 1e4 * (inputs.at("present") - 1)).log_softmax(1)}};
        // The floor keeps out denormal numbers, which would slow the diffusion that follows.
        const Tensor shares = (scores - scores.amax(1, true)).clamp_min_(-20).exp_();
        return {{"weights", shares / shares.sum(1, true)}};
    }

    /// The measure that artists' weights are compared by, and some cross-entropy, which keeps the blends smooth.
    Tensors loss(const Tensors& batch, const Tensors& outputs) override {
        const Tensor &logs = outputs.at("logs"), &truth = batch.at("weights");
        const Tensor errors = at::smooth_l1_loss(logs.clamp_min(-30).exp(), truth, at::Reduction::None, 1.0 / 30);
        return {{"distance", errors.sum(1).mean()}, {"entropy", -0.15 * (truth * logs).sum(1).mean()}};
    }

private:
    int features_ = size("features", 50), first_ = size("width", 64), second_ = size("judge", 32);
    Linear encode_ = linear("encode", features_, first_, Update::Elementwise);
    Tensor own_ = parameter("own", {second_, first_}, 1 / std::sqrt(first_), Update::Orthogonal);
    Linear context_ = linear("context", first_, second_);
    Tensor score_ = parameter("score", {second_}, 0.05, Update::Elementwise);
    Tensor direct_ = parameter("direct", {features_}, 0, Update::Elementwise);
};

const Architecture skin("skin", make<SkinNetwork>);

} // namespace
} // namespace marrow::neural
