#include "core/neural/torch/module.h"

namespace marrow::neural {
namespace {

std::map<std::string, ModuleFactory>& factories() {
    static std::map<std::string, ModuleFactory> registered;
    return registered;
}

} // namespace

Tensors Module::advance(const Tensors& /*inputs*/, Tensors& /*cache*/, at::ScalarType /*precision*/) {
    throw std::invalid_argument("this architecture does not write token by token");
}

int Module::size(const std::string& name, int usual) {
    const auto chosen = setup_.sizes.find(name);
    if (chosen != setup_.sizes.end() && chosen->second < 1)
        throw std::invalid_argument("the size " + name + " must be at least 1");
    return sizes_[name] = chosen == setup_.sizes.end() ? usual : chosen->second;
}

Tensor Module::parameter(const std::string& name, at::IntArrayRef shape, double deviation, Update update, double mean) {
    // Drawn on the CPU, so that a seed gives the same network on every device.
    Tensor value = setup_.random ? at::randn(shape) * deviation + mean : at::zeros(shape);
    value = value.to(setup_.device).set_requires_grad(true);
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
    if (width % heads != 0)
        throw std::invalid_argument("a width of " + std::to_string(width) + " is no multiple of " +
                                    std::to_string(heads) + " heads");
    return {layerNorm(name + ".before_attention", width),
            layerNorm(name + ".before_perceptron", width),
            linear(name + ".queries_keys_values", width, 3 * width),
            linear(name + ".mix", width, width, Update::Orthogonal, 0.2),
            linear(name + ".expand", width, 2 * width),
            linear(name + ".contract", 2 * width, width, Update::Orthogonal, 0.2),
            heads};
}

DecoderBlock Module::decoderBlock(const std::string& name, int width, int heads) {
    return {name,
            attentionBlock(name, width, heads),
            layerNorm(name + ".before_context", width),
            linear(name + ".context_queries", width, width),
            linear(name + ".context_keys_values", width, 2 * width),
            linear(name + ".context_mix", width, width, Update::Orthogonal, 0.2)};
}

Architecture::Architecture(const std::string& name, ModuleFactory factory) {
    factories()[name] = std::move(factory);
}

std::unique_ptr<Module> Architecture::create(const std::string& name, const Setup& setup) {
    const auto found = factories().find(name);
    if (found == factories().end()) throw std::invalid_argument("there is no architecture named " + name);
    std::unique_ptr<Module> module = found->second(setup);
    for (const auto& chosen : setup.sizes) {
        if (module->sizes().count(chosen.first) > 0) continue;
        std::string complaint = name + " has no size named " + chosen.first + "; it has";
        for (const auto& [known, size] : module->sizes()) complaint += " " + known + "=" + std::to_string(size);
        throw std::invalid_argument(complaint);
    }
    return module;
}

} // namespace marrow::neural
