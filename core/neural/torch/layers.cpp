#include "core/neural/torch/layers.h"

#include <ATen/core/grad_mode.h>
#include <cmath>

namespace marrow::neural {
namespace {

/// From [batch, tokens, parts * width] to [batch, parts, heads, tokens, width / heads].
Tensor byHead(const Tensor& x, int parts, int heads) {
    return x.view({x.size(0), x.size(1), parts, heads, -1}).permute({0, 2, 3, 1, 4});
}

/// Takes [batch, heads, tokens, width / heads] and gives [batch, tokens, width]. If `causal`, the queries are those of
/// the last tokens among the keys, and see no key after their own.
Tensor attend(const Tensor& queries, const Tensor& keys, const Tensor& values, const Tensor& bias, bool causal) {
    const std::int64_t asking = queries.size(2), known = keys.size(2);
#if __has_include(<ATen/ops/scaled_dot_product_attention.h>)
    // LibTorch 2 can do without the table of logits, which is what bounds a batch of long sequences.
    if (at::GradMode::is_enabled() && !bias.defined() && (!causal || asking == known))
        return at::scaled_dot_product_attention(queries, keys, values, {}, 0, causal).transpose(1, 2).flatten(2);
#endif
    Tensor logits = at::matmul(queries / std::sqrt(static_cast<double>(queries.size(-1))), keys.transpose(-1, -2));
    if (bias.defined()) logits = logits + bias.to(logits.scalar_type());
    if (causal && asking > 1)
        logits = logits + at::full({asking, known}, -INFINITY, logits.options()).triu(known - asking + 1);
    return at::matmul(logits.softmax(-1), values).transpose(1, 2).flatten(2);
}

Tensor withPerceptron(const AttentionBlock& block, const Tensor& x) {
    return x + block.contract(block.expand(block.beforePerceptron(x)).relu());
}

} // namespace

Tensor Linear::operator()(const Tensor& x) const {
    return at::linear(x, weight.to(x.scalar_type()), bias.to(x.scalar_type()));
}

Tensor LayerNorm::operator()(const Tensor& x) const {
    return at::layer_norm(x, gain.sizes(), gain.to(x.scalar_type()), bias.to(x.scalar_type()));
}

Tensor AttentionBlock::operator()(const Tensor& x, const Tensor& bias) const {
    const auto parts = byHead(queriesKeysValues(beforeAttention(x)), 3, heads).unbind(1);
    return withPerceptron(*this, x + mix(attend(parts[0], parts[1], parts[2], bias, false)));
}

void DecoderBlock::begin(const Tensor& context, Tensors& cache) const {
    cache[name + ".context"] = byHead(keysValues(context), 2, own.heads).contiguous();
}

Tensor DecoderBlock::operator()(const Tensor& x, Tensors& cache, const Tensor& bias) const {
    const auto fresh = byHead(own.queriesKeysValues(own.beforeAttention(x)), 3, own.heads).split_with_sizes({1, 2}, 1);
    Tensor& kept = cache[name];
    kept = kept.defined() ? at::cat({kept, fresh[1]}, 3) : fresh[1];
    const auto past = kept.unbind(1), context = cache.at(name + ".context").unbind(1);
    const Tensor mixed = x + own.mix(attend(fresh[0].squeeze(1), past[0], past[1], {}, true));
    const Tensor asked = byHead(queries(beforeContext(mixed)), 1, own.heads).squeeze(1);
    return withPerceptron(own, mixed + mix(attend(asked, context[0], context[1], bias, false)));
}

std::int64_t DecoderBlock::seen(const Tensors& cache) const {
    const auto kept = cache.find(name);
    return kept == cache.end() ? 0 : kept->second.size(3);
}

} // namespace marrow::neural
