#pragma once

#include <ATen/ATen.h>
#include <map>
#include <string>

/// Layers compute in the type of their input, so a module picks its precision by casting once.
namespace marrow::neural {

using at::Tensor;
using Tensors = std::map<std::string, Tensor>;

struct Linear {
    Tensor weight, bias;

    Tensor operator()(const Tensor& x) const;
};

struct LayerNorm {
    Tensor gain, bias;

    Tensor operator()(const Tensor& x) const;
};

/// Self-attention and a two-layer perceptron over [batch, tokens, width], each normalised first and added back.
struct AttentionBlock {
    LayerNorm beforeAttention, beforePerceptron;
    Linear queriesKeysValues, mix, expand, contract;
    int heads;

    /// `bias`, if given, is added to the logits and broadcasts to [batch, heads, tokens, tokens].
    Tensor operator()(const Tensor& x, const Tensor& bias = {}) const;
};

/// An AttentionBlock in which a token sees only itself and those before it, and then attends to a context.
struct DecoderBlock {
    std::string name;
    AttentionBlock own;
    LayerNorm beforeContext;
    Linear queries, keysValues, mix;

    /// Puts the keys and values of `context` [batch, places, width] in `cache`, once for a sequence.
    void begin(const Tensor& context, Tensors& cache) const;
    /// `x` [batch, tokens, width] follows the tokens that `cache` has seen, and is added to them. `bias`, if given, is
    /// added to the logits over the context: [batch, heads, tokens, places].
    Tensor operator()(const Tensor& x, Tensors& cache, const Tensor& bias = {}) const;
    /// How many tokens `cache` has seen.
    [[nodiscard]] std::int64_t seen(const Tensors& cache) const;
};

} // namespace marrow::neural
