#pragma once

#include "core/base/export.h"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

/// All that the rest of Marrow sees of LibTorch. The module behind it is loaded on first use. Failures are thrown as
/// std::exception, and stop in `Networks`.
namespace marrow::neural {

/// Row-major. It holds either `values` or `integers`: tokens, indices and classes.
struct Array {
    std::vector<std::int64_t> shape;
    std::vector<float> values;
    std::vector<std::int64_t> integers;
};

using Arrays = std::map<std::string, Array>;

/// Widths and depths by name, where they differ from an architecture's own.
using Sizes = std::map<std::string, int>;

/// The keys and values that a network which writes token by token keeps on its device between calls. It is null at
/// the start of a sequence. A call replaces it and never changes it, so a copy is a place to come back to.
using Cache = std::shared_ptr<const void>;

enum class Device { Auto, Cpu, Cuda };

class Network {
public:
    virtual ~Network() = default;

    /// Inference. With a `cache`, the inputs continue the sequences that it holds. The integers "rows", if given, first
    /// choose among those sequences, as a beam search does.
    /// On Device::Auto, a GPU that runs out of memory hands the network to the CPU, which goes on.
    virtual Arrays run(const Arrays& inputs, Cache* cache = nullptr) = 0;
    /// Starts one optimiser step on a batch of inputs and targets. It does not wait for a GPU to finish.
    virtual void train(const Arrays& batch, float learningRate) = 0;
    /// The mean of each term of the loss over the steps since the last call.
    virtual std::map<std::string, float> takeLosses() = 0;

    /// The sizes and weights, and with `optimiser` also what a run needs to resume.
    [[nodiscard]] virtual Arrays state(bool optimiser) const = 0;
    /// Takes on the sizes as well as the weights.
    virtual void restore(const Arrays& state) = 0;
    [[nodiscard]] virtual Device device() const = 0; ///< Where it is now: never Auto.
};

class Backend {
public:
    virtual ~Backend() = default;

    [[nodiscard]] virtual bool hasCuda() const = 0;
    virtual void setThreads(int threads) = 0;
    /// Whether training steps compute in bfloat16, which is several times faster where the device and LibTorch have it.
    virtual void setBfloat16Training(bool on) = 0;
    /// A network of a registered architecture, with random weights. Without a seed they are zeros, to be restored.
    [[nodiscard]] virtual std::unique_ptr<Network> create(const std::string& architecture, Device device,
                                                          std::optional<std::uint64_t> seed = {},
                                                          const Sizes& sizes = {}) = 0;
};

} // namespace marrow::neural

MARROW_MODULE_ENTRY marrow::neural::Backend* marrowNeuralBackend();
