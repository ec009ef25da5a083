#include "core/neural/patch_layout.h"
#include "core/neural/torch/module.h"

namespace marrow::neural {
namespace {

/// Locates joints in a point cloud. EdgeConv describes each patch of surface, attention mixes the patches, each patch
/// votes for each joint, and a softmax over the patches makes the joint a convex combination of its votes.
class PatchNetwork final : public Module {
public:
    PatchNetwork(const PatchLayout& layout, const Setup& setup) : Module(setup), layout_(layout) {
        const int blocks = size("blocks", layout.blocks), heads = size("heads", layout.heads);
        for (int block = 0; block < blocks; ++block)
            blocks_.push_back(attentionBlock("block" + std::to_string(block), width_, heads));
    }

    Tensors forward(const Tensors& inputs, at::ScalarType precision) override {
        const Tensor centres = inputs.at("centres").narrow(2, 0, 3);
        Tensor tokens = embed_(describe(inputs.at("centres"), inputs.at("edges"), precision));
        for (const AttentionBlock& block : blocks_) tokens = block(tokens);
        tokens = last_(tokens);

        // Patches run along the last axis from here on, where sums are fastest.
        const Tensor ballots = vote_(tokens).transpose(1, 2).to(at::kFloat, false, true, at::MemoryFormat::Contiguous);
        const auto parts = ballots.split_with_sizes({layout_.joints, 3 * layout_.joints}, 1);
        const Tensor shares = parts[0].softmax(2);
        const Tensor votes =
            centres.transpose(1, 2).unsqueeze(1) + 0.2 * parts[1].reshape({-1, layout_.joints, 3, centres.size(1)});
        const Tensor joints = (votes * shares.unsqueeze(2)).sum(3);
        const Tensor witnesses = at::bmm(shares.detach().to(precision), tokens);
        const Tensor spread = (doubt_(witnesses).relu().to(at::kFloat) * doubtOfJoint_).sum(2) + usualDoubt_;
        Tensors outputs{{"joints", joints}, {"spread", spread}, {"traits", judge_(tokens.mean(1)).to(at::kFloat)}};
        if (at::GradMode::is_enabled()) outputs.insert({{"votes", votes}, {"shares", shares}});
        return outputs;
    }

    Tensors loss(const Tensors& batch, const Tensors& outputs) override {
        const auto length = [](const Tensor& offsets) { return ((offsets * offsets).sum(2) + 1e-6).sqrt(); };
        const Tensor &truth = batch.at("joints"), &weights = batch.at("joint_weights"), &shares = outputs.at("shares");
        const Tensor errors = length(outputs.at("joints") - truth);
        const Tensor away = at::cdist(truth, batch.at("centres").narrow(2, 0, 3));
        // Every patch near a joint learns to vote well, so no single patch has to be found.
        const Tensor taught = 0.5 * (shares.detach() + (away * -12).softmax(2));
        const Tensor& spread = outputs.at("spread");
        const Tensor likelihood = errors.detach() * (-spread).exp() + spread;
        return {{"joints", (errors * weights).mean()},
                {"votes", 0.3 * ((length(outputs.at("votes") - truth.unsqueeze(3)) * taught).sum(2) * weights).mean()},
                {"nearness", 0.03 * ((away * shares).sum(2) * weights).mean()},
                {"spread", 0.003 * (likelihood * (weights > 0)).mean()},
                {"traits", 0.03 * at::binary_cross_entropy_with_logits(outputs.at("traits"), batch.at("traits"))}};
    }

private:
    static constexpr int edgeWidth = 48, octaves = 4;

    /// Each patch's EdgeConv features, beside its place as waves and its normal.
    [[nodiscard]] Tensor describe(const Tensor& centres, const Tensor& edges, at::ScalarType precision) const {
        const Tensor each = edge2_(edge1_(edges.to(precision)).relu_()).permute({0, 3, 1, 2});
        const Tensor local =
            at::max_pool2d(each, {1, layout_.neighbours}).squeeze(3).transpose(1, 2); // `max` is slower.
        const Tensor rates = at::exp2(at::arange(octaves, centres.options())) * 2;
        const Tensor phases = (centres.narrow(2, 0, 3).unsqueeze(3) * rates).flatten(2);
        return at::cat({local, at::cat({2 * centres, phases.sin(), phases.cos()}, 2).to(precision)}, 2);
    }

    PatchLayout layout_;
    int width_ = size("width", layout_.width);
    Linear edge1_ = linear("edge1", 6, 32, Update::Elementwise, 1.4);
    Linear edge2_ = linear("edge2", 32, edgeWidth);
    Linear embed_ = linear("embed", edgeWidth + 6 + 6 * octaves, width_);
    std::vector<AttentionBlock> blocks_;
    LayerNorm last_ = layerNorm("last", width_);
    Linear vote_ = linear("vote", width_, 4 * layout_.joints, Update::Elementwise, 0.1);
    Linear doubt_ = linear("doubt", width_, 32);
    Tensor doubtOfJoint_ = parameter("doubt.of_joint", {layout_.joints, 32}, 0.01, Update::Elementwise);
    Tensor usualDoubt_ = parameter("doubt.usual", {layout_.joints}, 0, Update::Elementwise, -2.5);
    Linear judge_ = linear("judge", width_, layout_.traits, Update::Elementwise, 0.1);
};

Architecture registered(const PatchLayout& layout) {
    return {layout.name, [layout](const Setup& setup) { return std::make_unique<PatchNetwork>(layout, setup); }};
}

const Architecture architectures[] = {registered(bodyLayout), registered(handLayout), registered(stanceLayout)};

} // namespace
} // namespace marrow::neural
