#include "core/neural/torch/module.h"

namespace marrow::neural {
namespace {

std::map<std::string, ModuleFactory>& factories() {
    static std::map<std::string, ModuleFactory> registered;
    return registered;
}

Tensor attend(const Tensor& queries, const Tensor& keys, const Tensor& values, const Tensor& bias) {
    Tensor logits = at::matmul(queries / std::sqrt(static_cast<double>(queries.size(-1))), keys.transpose(-1, -2));
    if (bias.defined()) logits = logits + bias.to(logits.scalar_type());
    return at::matmul(logits.softmax(-1), values);
}

} // namespace

Tensor Linear::operator()(const Tensor& x) const {
    return at::linear(x, weight.to(x.scalar_type()), bias.to(x.scalar_type()));
}

Tensor LayerNorm::operator()(const Tensor& x) const {
    return at::layer_norm(x, gain.sizes(), gain.to(x.scalar_type()), bias.to(x.scalar_type()));
}

Tensor AttentionBlock::operator()(const Tensor& x, const Tensor& bias) const {
    const auto parts = queriesKeysValues(beforeAttention(x)).view({x.size(0), x.size(1), 3, heads, -1}).unbind(2);
    const Tensor attended = attend(parts[0].transpose(1, 2), parts[1].transpose(1, 2), parts[2].transpose(1, 2), bias);
    const Tensor mixed = x + mix(attended.transpose(1, 2).flatten(2));
    return mixed + contract(expand(beforePerceptron(mixed)).relu());
}

Tensor Module::parameter(const std::string& name, at::IntArrayRef shape, double deviation, Update update, double mean) {
    // Drawn on the CPU, so that a seed gives the same network on every device.
    Tensor value = (at::randn(shape) * deviation + mean).to(device_).set_requires_grad(true);
    if (!parameters_.emplace(name, Parameter{value, update}).second)
        throw std::logic_error("two parameters named " + name);
    return value;
}

Linear Module::linear(const std::string& name, int inputs, int outputs, Update update, double gain) {
    return {parameter(name + ".weight", {outputs, inputs}, gain / std::sqrt(inputs), update),
            parameter(name + ".bias", {outputs}, 0, Update::Elementwise)};
}

LayerNorm Module::layerNorm(const std::string& name, int width) {
    return {parameter(name + ".gain", {width}, 0, Update::Elementwise, 1),
            parameter(name + ".bias", {width}, 0, Update::Elementwise)};
}

AttentionBlock Module::attentionBlock(const std::string& name, int width, int heads) {
    return {layerNorm(name + ".before_attention", width),
            layerNorm(name + ".before_perceptron", width),
            linear(name + ".queries_keys_values", width, 3 * width),
            linear(name + ".mix", width, width, Update::Orthogonal, 0.2),
            linear(name + ".expand", width, 2 * width),
            linear(name + ".contract", 2 * width, width, Update::Orthogonal, 0.2),
            heads};
}

Architecture::Architecture(const std::string& name, ModuleFactory factory) {
    factories()[name] = std::move(factory);
}

std::unique_ptr<Module> Architecture::create(const std::string& name, at::Device device) {
    const auto found = factories().find(name);
    if (found == factories().end()) throw std::invalid_argument("there is no architecture named " + name);
    return found->second(device);
}

} // namespace marrow::neural
