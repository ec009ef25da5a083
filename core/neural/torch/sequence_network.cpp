#include "core/neural/torch/module.h"

namespace marrow::neural {
namespace {

/// A transformer that writes a sequence token by token, about a context such as the patches of a surface.
///
/// Inputs:  "context" [batch, places, features], which a cache needs only at the start of its sequences;
///          "tokens" [batch, length], integers.
/// Outputs: "logits" [batch, length, vocabulary], of the token that follows each.
/// Targets: "next" [batch, length], integers: the token that does follow each, or -1 for padding.
class SequenceNetwork final : public Module {
public:
    explicit SequenceNetwork(const Setup& setup) : Module(setup) {
        const int heads = size("heads", 4), readers = size("context_blocks", 2), writers = size("blocks", 4);
        for (int block = 0; block < readers; ++block)
            readers_.push_back(attentionBlock("reader" + std::to_string(block), width_, heads));
        for (int block = 0; block < writers; ++block)
            writers_.push_back(decoderBlock("writer" + std::to_string(block), width_, heads));
    }

    Tensors forward(const Tensors& inputs, at::ScalarType precision) override {
        Tensors cache;
        return advance(inputs, cache, precision);
    }

    Tensors advance(const Tensors& inputs, Tensors& cache, at::ScalarType precision) override {
        if (cache.empty()) {
            Tensor context = describe_(inputs.at("context").to(precision));
            for (const AttentionBlock& block : readers_) context = block(context);
            context = read_(context);
            for (const DecoderBlock& block : writers_) block.begin(context, cache);
        }
        const Tensor& tokens = inputs.at("tokens");
        const std::int64_t first = writers_.front().seen(cache);
        if (first + tokens.size(1) > places_.size(0))
            throw std::invalid_argument("a sequence is longer than " + std::to_string(places_.size(0)) + " tokens");
        Tensor x = (at::embedding(words_, tokens) + places_.narrow(0, first, tokens.size(1))).to(precision);
        for (const DecoderBlock& block : writers_) x = block(x, cache);
        return {{"logits", choose_(last_(x)).to(at::kFloat)}};
    }

    Tensors loss(const Tensors& batch, const Tensors& outputs) override {
        return {{"next", at::cross_entropy_loss(outputs.at("logits").flatten(0, 1), batch.at("next").flatten(), {},
                                                at::Reduction::Mean, -1)}};
    }

private:
    int width_ = size("width", 128), vocabulary_ = size("vocabulary", 256);
    Linear describe_ = linear("describe", size("features", 6), width_, Update::Elementwise);
    std::vector<AttentionBlock> readers_;
    LayerNorm read_ = layerNorm("read", width_);
    Tensor words_ = parameter("words", {vocabulary_, width_}, 0.3, Update::Elementwise);
    Tensor places_ = parameter("places", {size("length", 512), width_}, 0.3, Update::Elementwise);
    std::vector<DecoderBlock> writers_;
    LayerNorm last_ = layerNorm("last", width_);
    Linear choose_ = linear("choose", width_, vocabulary_, Update::Elementwise, 0.3);
};

const Architecture sequence("sequence", make<SequenceNetwork>);

} // namespace
} // namespace marrow::neural
