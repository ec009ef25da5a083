#include "core/neural/torch/module.h"

namespace marrow::neural {
namespace {

// As in core/rigging/label/features.h and core/rigging/label/evidence.h.
constexpr int jointFeatures = 56, pairFeatures = 10, parts = 28;
constexpr int isParent = 4, isChild = 5, isTwin = 9;

/// A graph transformer over a skeleton's joints. Each layer passes messages along the bones and between mirror twins,
/// and then attends over all joints, with a bias from how each pair lies in space and in the hierarchy.
class LabelNetwork final : public Module {
public:
    explicit LabelNetwork(const Setup& setup) : Module(setup) {
        const int blocks = size("blocks", 4);
        for (int index = 0; index < blocks; ++index) {
            const std::string name = "layer" + std::to_string(index);
            layers_.push_back({linear(name + ".neighbours", 3 * width_, width_, Update::Orthogonal, 0.4),
                               parameter(name + ".pair_bias", {heads_, pairFeatures}, 0.3, Update::Elementwise),
                               attentionBlock(name, width_, heads_)});
        }
    }

    Tensors forward(const Tensors& inputs, at::ScalarType /*precision*/) override {
        const Tensor& present = inputs.at("present");
        const auto batch = present.size(0), joints = present.size(1);
        const Tensor pairs = inputs.at("pairs").permute({0, 3, 1, 2}).contiguous();
        const Tensor children = pairs.select(1, isChild);
        const Tensor neighbours =
            at::stack(
                {pairs.select(1, isParent), children / children.sum(2, true).clamp_min(1), pairs.select(1, isTwin)}, 2)
                .view({batch, 3 * joints, joints});
        const Tensor padding = ((present - 1) * 1e4).repeat({1, joints}).unsqueeze(1);

        Tensor tokens = embed_(inputs.at("joints"));
        for (const Layer& layer : layers_) {
            tokens = tokens + layer.neighbours(at::bmm(neighbours, tokens).view({batch, joints, 3 * width_}));
            const Tensor bias = at::baddbmm(padding, (6 * layer.pairBias).expand({batch, -1, -1}), pairs.flatten(2));
            tokens = layer.block(tokens, bias.view({batch, heads_, joints, joints}));
        }
        tokens = last_(tokens);
        const Tensor logits = classify_(tokens);
        const Tensor kind = judge_((tokens * present.unsqueeze(2)).sum(1) / present.sum(1, true)).squeeze(1);
        if (at::GradMode::is_enabled()) return {{"logits", logits}, {"kind", kind}};
        return {{"parts", logits.softmax(2)}, {"humanoid", kind.sigmoid()}};
    }

    Tensors loss(const Tensors& batch, const Tensors& outputs) override {
        const Tensor& weights = batch.at("part_weights");
        const Tensor likelihood = outputs.at("logits").log_softmax(2).gather(2, batch.at("parts").unsqueeze(2));
        return {{"parts", -(likelihood.squeeze(2) * weights).sum() / weights.sum().clamp_min(1)},
                {"kind", 0.2 * at::binary_cross_entropy_with_logits(outputs.at("kind"), batch.at("humanoid"))}};
    }

private:
    struct Layer {
        Linear neighbours;
        Tensor pairBias;
        AttentionBlock block;
    };

    int width_ = size("width", 64), heads_ = size("heads", 4);
    Linear embed_ = linear("embed", jointFeatures, width_, Update::Elementwise);
    std::vector<Layer> layers_;
    LayerNorm last_ = layerNorm("last", width_);
    Linear classify_ = linear("classify", width_, parts, Update::Elementwise);
    Linear judge_ = linear("judge", width_, 1, Update::Elementwise);
};

const Architecture label("label", make<LabelNetwork>);

} // namespace
} // namespace marrow::neural
