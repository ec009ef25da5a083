// The network that writes a creature's skeleton. core/neural/creature_layout.h describes its arrays.
#include "core/neural/creature_layout.h"
#include "core/neural/torch/module.h"

namespace marrow::neural {
namespace {

Tensor lengthAlong(const Tensor& vectors, int axis) {
    return ((vectors * vectors).sum(axis) + 1e-6).sqrt();
}

/// The mean over the steps or nodes whose `truth` is not -1.
Tensor surprise(const Tensor& logChances, const Tensor& truth) {
    return at::nll_loss(logChances.flatten(0, 1), truth.flatten(), {}, at::Reduction::Sum, -1) /
           (truth >= 0).sum().clamp_min(1);
}

/// Attention that fades with distance, at another rate in each head: [batch, heads, nodes, nodes]. Even heads go by
/// the way through the body, and odd ones by the straight line. The last sees everything alike.
Tensor fading(const Tensor& positions, const Tensor& ways, int heads) {
    const Tensor straight = at::cdist(positions, positions);
    std::vector<Tensor> biases;
    for (int head = 0; head < heads; ++head)
        biases.push_back((head % 2 == 0 ? ways : straight) * (head + 1 == heads ? 0 : -20.0 / (1 + head * head)));
    return at::stack(biases, 1);
}

Tensor withWaves(const Tensor& facts) {
    const Tensor rates = at::exp2(at::arange(4, facts.options())) * 3;
    const Tensor phases = (facts.narrow(2, 0, 3).unsqueeze(3) * rates).flatten(2);
    return at::cat({facts, phases.sin(), phases.cos()}, 2);
}
constexpr int waveCount = 3 * 4 * 2;

/// After "Animator-Centric Skeleton Generation on Objects with Fine-Grained Details". In place of tokens for rounded
/// coordinates, a step points at nodes and adds an offset, which needs far fewer examples.
class GeneratorNetwork final : public Module {
    using Layout = GeneratorLayout;

public:
    explicit GeneratorNetwork(const Setup& setup) : Module(setup) {
        const int readers = size("context_blocks", 4), writers = size("blocks", 2);
        for (int block = 0; block < readers; ++block)
            readers_.push_back(attentionBlock("reader" + std::to_string(block), width_, heads_));
        for (int block = 0; block < writers; ++block) {
            const std::string name = "writer" + std::to_string(block);
            writers_.push_back(decoderBlock(name, width_, heads_));
            leanings_.push_back(linear(name + ".leaning", width_, heads_ * Layout::relations, Update::Elementwise));
        }
    }

    Tensors forward(const Tensors& inputs, at::ScalarType precision) override {
        Tensors cache;
        return advance(inputs, cache, precision);
    }

    Tensors advance(const Tensors& inputs, Tensors& cache, at::ScalarType precision) override {
        Tensors outputs = cache.empty() ? read(inputs, cache, precision) : Tensors();
        if (inputs.count("steps") == 0) return outputs;
        const Tensor &steps = inputs.at("steps"), &relations = inputs.at("relations"), &nodes = cache.at("nodes");
        const Tensor near = nodes.gather(1, inputs.at("near").unsqueeze(2).expand({-1, -1, width_}));
        Tensor x = at::embedding(words_, inputs.at("words")).sum(2).to(precision) +
                   step_(withWaves(steps).to(precision)) + near_(near);
        for (size_t block = 0; block < writers_.size(); ++block) {
            const Tensor leaning = leanings_[block](x).to(at::kFloat).unflatten(2, {heads_, Layout::relations});
            x = writers_[block](x, cache, 2 * at::matmul(leaning, relations).transpose(1, 2));
        }
        x = last_(x);

        const auto said =
            say_(x)
                .to(at::kFloat)
                .split_with_sizes({Layout::kinds + 1, Layout::counts, Layout::kinds, Layout::relations, 3, 3, 1, 1}, 2);
        const auto asked = ask_(x).split_with_sizes({pointing, 3 * rank}, 2);
        const Tensor logits = at::bmm(asked[0], cache.at("keys")).to(at::kFloat) * 0.25 +
                              4 * at::matmul(said[3].unsqueeze(2), relations).squeeze(2);
        const Tensor shifts = at::bmm(asked[1].reshape({x.size(0), -1, rank}), cache.at("shifts")).to(at::kFloat);
        const Tensor fromNodes = cache.at("bases").unsqueeze(1) + 0.005 * shifts.unflatten(1, {x.size(1), 3});
        // Where the surface shows nothing, as along a spine, the first guess says more.
        const Tensor trust = (said[6] - 2).sigmoid();
        const Tensor shared = trust * (steps.narrow(2, 0, 3) + 0.2 * said[4]) + 0.03 * said[5];
        outputs.insert({{"choice", said[0].log_softmax(2)},
                        {"count", said[1].log_softmax(2)},
                        {"parent", said[2].log_softmax(2)},
                        {"votes", at::addcmul(shared.unsqueeze(3), fromNodes, (1 - trust).unsqueeze(3))},
                        {"shares", logits.log_softmax(2)},
                        {"spread", (0.004 + (said[7].squeeze(2) - 3.8).exp()).log()}});
        return outputs;
    }

    Tensors loss(const Tensors& batch, const Tensors& outputs) override {
        const Tensor &truth = batch.at("joints"), &weights = batch.at("joint_weights"), &shares = outputs.at("shares");
        const Tensor &spread = outputs.at("spread"), places = batch.at("nodes").narrow(2, 0, 3);
        const auto mean = [&](const Tensor& each) { return (each * weights).sum() / weights.sum(); };
        const Tensor errors = lengthAlong(outputs.at("votes") - truth.unsqueeze(3), 2);
        const Tensor likelihood = (shares - errors * (-spread).exp().unsqueeze(2)).logsumexp(2) - 3 * (spread + 5.5);
        // Every node near a joint learns to vote well, so no single node has to be found.
        const Tensor taught = (at::cdist(truth, places.narrow(0, 0, truth.size(0))) * -50).softmax(2);
        const Tensor offBone = lengthAlong(outputs.at("bases").transpose(1, 2) - places - batch.at("node_offsets"), 2);
        const Tensor &axes = outputs.at("axes"), sureness = lengthAlong(axes, 2);
        const Tensor scale = sureness + (-at::expm1(-2 * sureness) / (2 * sureness)).log();
        // The floor keeps a creature that can stand in more than one way from making every answer unsure.
        const Tensor stance = at::softplus((axes * batch.at("axes")).sum(2) - scale + 3) - 3;
        return {{"joints", -0.3 * mean(likelihood)},
                {"votes", 15 * mean((errors * taught).sum(2))},
                {"pointing", -0.15 * mean((shares * taught).sum(2))},
                {"choice", surprise(outputs.at("choice"), batch.at("choice"))},
                {"count", 0.2 * surprise(outputs.at("count"), batch.at("count"))},
                {"parent", 0.1 * surprise(outputs.at("parent"), batch.at("parent"))},
                {"kinds", surprise(outputs.at("node_kinds").log_softmax(2), batch.at("node_kinds"))},
                {"offsets", 10 * offBone.mean()},
                {"stance", -0.25 * stance.mean()}};
    }

private:
    static constexpr int pointing = 32, rank = 16;

    /// Each node votes, freely and with its own vectors: a leg for the way that it hangs, a head for where it lies.
    Tensor axesOf(const Tensor& x, const Tensor& facts) const {
        constexpr int vectors = Layout::nodeVectors;
        const auto ballots = stand_(ponder_(x).relu()).to(at::kFloat).split_with_sizes({2 * vectors, 6, 2}, 2);
        const Tensor own = facts.narrow(2, 0, 3 * vectors).unflatten(2, {1, vectors, 3});
        const Tensor votes =
            (ballots[0].unflatten(2, {2, vectors, 1}) * own).sum(3) + 0.2 * ballots[1].unflatten(2, {2, 3});
        return 6 * votes.mean(1) * (1.5 * ballots[2].mean(1).tanh()).exp().unsqueeze(2);
    }

    Tensors read(const Tensors& inputs, Tensors& cache, at::ScalarType precision) const {
        const Tensor &facts = inputs.at("nodes"), places = facts.narrow(2, 0, 3);
        const Tensor bias = fading(places, inputs.at("ways"), heads_);
        Tensor x = embed_(describe_(withWaves(facts).to(precision)).relu());
        for (const AttentionBlock& block : readers_) x = block(x, bias);
        x = read_(x);
        const auto seen = see_(x).to(at::kFloat).split_with_sizes({3, Layout::kinds}, 2);
        const Tensor bases = (places + 0.05 * seen[0]).transpose(1, 2).contiguous();
        const std::int64_t rows = inputs.count("steps") > 0 ? inputs.at("steps").size(0) : 0;
        Tensors outputs;
        if (at::GradMode::is_enabled()) outputs = {{"bases", bases}, {"node_kinds", seen[1]}};
        if (rows < x.size(0)) outputs["axes"] = axesOf(x.slice(0, rows), facts.slice(0, rows));
        if (rows == 0) return outputs;

        x = x.narrow(0, 0, rows);
        for (const DecoderBlock& block : writers_) block.begin(x, cache);
        const auto offered = offer_(x).split_with_sizes({pointing, rank}, 2);
        cache["nodes"] = x;
        cache["keys"] = offered[0].transpose(1, 2).contiguous();
        cache["shifts"] = offered[1].transpose(1, 2).contiguous();
        cache["bases"] = bases.narrow(0, 0, rows);
        return outputs;
    }

    int width_ = size("width", 96), heads_ = size("heads", 4);
    Linear describe_ = linear("describe", Layout::nodeFacts + waveCount, width_, Update::Elementwise, 2);
    Linear embed_ = linear("embed", width_, width_);
    std::vector<AttentionBlock> readers_;
    LayerNorm read_ = layerNorm("read", width_);
    Linear offer_ = linear("offer", width_, pointing + rank);
    Linear see_ = linear("see", width_, 3 + Layout::kinds, Update::Elementwise, 0.3);
    Linear ponder_ = linear("ponder", width_, width_);
    Linear stand_ = linear("stand", width_, 2 * Layout::nodeVectors + 8, Update::Elementwise, 0.1);
    Tensor words_ = parameter("words", {Layout::vocabulary, width_}, 0.35, Update::Elementwise);
    Linear step_ = linear("step", Layout::stepFacts + waveCount, width_, Update::Elementwise);
    Linear near_ = linear("near", width_, width_, Update::Orthogonal, 0.4);
    std::vector<DecoderBlock> writers_;
    std::vector<Linear> leanings_;
    LayerNorm last_ = layerNorm("last", width_);
    Linear say_ =
        linear("say", width_, 2 * Layout::kinds + Layout::counts + Layout::relations + 9, Update::Elementwise, 0.2);
    Linear ask_ = linear("ask", width_, pointing + 3 * rank, Update::Orthogonal, 0.5);
};

const Architecture generator("generator", make<GeneratorNetwork>);

} // namespace
} // namespace marrow::neural
