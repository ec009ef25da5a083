#pragma once

#include "core/neural/backend.h"
#include "core/neural/torch/layers.h"

#include <ATen/core/grad_mode.h>
#include <functional>

namespace marrow::neural {

/// How the optimiser treats a parameter.
enum class Update {
    Orthogonal,  ///< A hidden layer's matrix or kernel: Muon.
    Elementwise, ///< Biases, gains, embeddings, and the first and last layers: AdamW.
};

struct Parameter {
    Tensor value;
    Update update;
};

struct Setup {
    at::Device device;
    Sizes sizes;
    bool random = true; ///< Otherwise the weights are zeros, until they are restored.
};

/// An architecture. It declares its layers as members, and registers itself with a static `Architecture`.
/// Inputs arrive as float32 or int64 on the module's device.
class Module {
public:
    explicit Module(Setup setup) : setup_(std::move(setup)) {}
    virtual ~Module() = default;

    /// `precision` is the type for hidden activations: float32, or bfloat16 in some training runs.
    virtual Tensors forward(const Tensors& inputs, at::ScalarType precision) = 0;
    /// For a module that writes token by token: as `forward`, for inputs that follow those which `cache` has seen.
    /// Every tensor in `cache` has the batch as its first axis, and is replaced rather than changed.
    virtual Tensors advance(const Tensors& inputs, Tensors& cache, at::ScalarType precision);
    /// Scalar terms, which are summed and minimised. A module that is never trained has none.
    virtual Tensors loss(const Tensors& /*batch*/, const Tensors& /*outputs*/) { return {}; }

    [[nodiscard]] const std::map<std::string, Parameter>& parameters() const { return parameters_; }
    [[nodiscard]] const Sizes& sizes() const { return sizes_; } ///< All that it has asked `size` for.

protected:
    /// A width or depth that training may choose, and that is saved with the weights.
    int size(const std::string& name, int usual);
    /// Normally distributed about `mean`.
    Tensor parameter(const std::string& name, at::IntArrayRef shape, double deviation, Update update, double mean = 0);
    Linear linear(const std::string& name, int inputs, int outputs, Update update = Update::Orthogonal,
                  double gain = 1);
    LayerNorm layerNorm(const std::string& name, int width);
    AttentionBlock attentionBlock(const std::string& name, int width, int heads);
    DecoderBlock decoderBlock(const std::string& name, int width, int heads);

private:
    Setup setup_;
    Sizes sizes_;
    std::map<std::string, Parameter> parameters_;
};

using ModuleFactory = std::function<std::unique_ptr<Module>(const Setup&)>;

template <class Network>
std::unique_ptr<Module> make(const Setup& setup) {
    return std::make_unique<Network>(setup);
}

/// Registers a factory: `const Architecture voxel("voxel", make<VoxelNetwork>);`
struct Architecture {
    Architecture(const std::string& name, ModuleFactory factory);

    /// Throws if `setup` names a size that the architecture does not have.
    [[nodiscard]] static std::unique_ptr<Module> create(const std::string& name, const Setup& setup);
};

} // namespace marrow::neural
