#include "core/neural/torch/patch_network.h"

namespace marrow::neural {

PatchNetwork::PatchNetwork(const PatchLayout& layout, const Setup& setup) : Module(setup), layout_(layout) {
    const int blocks = size("blocks", layout.blocks), heads = size("heads", layout.heads);
    for (int block = 0; block < blocks; ++block)
        blocks_.push_back(attentionBlock("block" + std::to_string(block), width_, heads));
}

Tensors PatchNetwork::forward(const Tensors& inputs, at::ScalarType precision) {
    return vote(inputs, mixed(embedded(inputs, precision)));
}

Tensor PatchNetwork::mixed(Tensor tokens) const {
    for (const AttentionBlock& block : blocks_) tokens = block(tokens);
    return last_(tokens);
}

Tensors PatchNetwork::vote(const Tensors& inputs, const Tensor& tokens) const {
    const Tensor centres = inputs.at("centres").narrow(2, 0, 3);
    // Patches run along the last axis from here on, where sums are fastest.
    const Tensor ballots = vote_(tokens).transpose(1, 2).to(at::kFloat, false, true, at::MemoryFormat::Contiguous);
    const auto parts = ballots.split_with_sizes({layout_.joints, 3 * layout_.joints}, 1);
    const Tensor shares = parts[0].softmax(2);
    const Tensor votes =
        centres.transpose(1, 2).unsqueeze(1) + 0.2 * parts[1].reshape({-1, layout_.joints, 3, centres.size(1)});
    const Tensor joints = (votes * shares.unsqueeze(2)).sum(3);
    const Tensor witnesses = at::bmm(shares.detach().to(tokens.scalar_type()), tokens);
    const Tensor spread = (doubt_(witnesses).relu().to(at::kFloat) * doubtOfJoint_).sum(2) + usualDoubt_;
    Tensors outputs{{"joints", joints}, {"spread", spread}, {"traits", judge_(tokens.mean(1)).to(at::kFloat)}};
    if (at::GradMode::is_enabled()) outputs.insert({{"votes", votes}, {"shares", shares}});
    return outputs;
}

Tensors PatchNetwork::loss(const Tensors& batch, const Tensors& outputs) {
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

Tensor PatchNetwork::embedded(const Tensors& inputs, at::ScalarType precision) const {
    const Tensor& centres = inputs.at("centres");
    const Tensor each = edge2_(edge1_(inputs.at("edges").to(precision)).relu_()).permute({0, 3, 1, 2});
    const Tensor local = at::max_pool2d(each, {1, layout_.neighbours}).squeeze(3).transpose(1, 2); // `max` is slower.
    const Tensor rates = at::exp2(at::arange(octaves, centres.options())) * 2;
    const Tensor phases = (centres.narrow(2, 0, 3).unsqueeze(3) * rates).flatten(2);
    return embed_(at::cat({local, at::cat({2 * centres, phases.sin(), phases.cos()}, 2).to(precision)}, 2));
}

namespace {

Architecture registered(const PatchLayout& layout) {
    return {layout.name, [layout](const Setup& setup) { return std::make_unique<PatchNetwork>(layout, setup); }};
}

const Architecture architectures[] = {registered(handLayout), registered(stanceLayout)};

} // namespace
} // namespace marrow::neural
