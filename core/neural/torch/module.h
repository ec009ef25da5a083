#pragma once

#include <ATen/ATen.h>
#include <ATen/core/grad_mode.h>
#include <functional>
#include <map>
#include <memory>
#include <string>

namespace marrow::neural {

using at::Tensor;
using Tensors = std::map<std::string, Tensor>;

/// How the optimiser treats a parameter.
enum class Update {
    Orthogonal,  ///< A hidden layer's matrix or kernel: Muon.
    Elementwise, ///< Biases, gains, embeddings, and the first and last layers: AdamW.
};

struct Parameter {
    Tensor value;
    Update update;
};

/// Layers compute in the type of their input, so a module picks its precision by casting once.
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

/// An architecture. It declares its layers as members, and registers itself with a static `Architecture`.
/// Inputs arrive as float32 on the module's device.
class Module {
public:
    explicit Module(at::Device device) : device_(device) {}
    virtual ~Module() = default;

    /// `precision` is the type for hidden activations: float32, or bfloat16 in some training runs.
    virtual Tensors forward(const Tensors& inputs, at::ScalarType precision) = 0;
    /// Scalar terms, which are summed and minimised. A module that is never trained has none.
    virtual Tensors loss(const Tensors& /*batch*/, const Tensors& /*outputs*/) { return {}; }

    [[nodiscard]] const std::map<std::string, Parameter>& parameters() const { return parameters_; }

protected:
    /// Normally distributed about `mean`.
    Tensor parameter(const std::string& name, at::IntArrayRef shape, double deviation, Update update, double mean = 0);
    Linear linear(const std::string& name, int inputs, int outputs, Update update = Update::Orthogonal,
                  double gain = 1);
    LayerNorm layerNorm(const std::string& name, int width);
    AttentionBlock attentionBlock(const std::string& name, int width, int heads);

private:
    at::Device device_;
    std::map<std::string, Parameter> parameters_;
};

using ModuleFactory = std::function<std::unique_ptr<Module>(at::Device)>;

/// Registers a factory: `const Architecture body("body", [](at::Device device) { return ...; });`
struct Architecture {
    Architecture(const std::string& name, ModuleFactory factory);

    [[nodiscard]] static std::unique_ptr<Module> create(const std::string& name, at::Device device);
};

} // namespace marrow::neural
