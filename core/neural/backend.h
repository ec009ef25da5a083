#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

/// All that the rest of Marrow sees of LibTorch. The module behind it is loaded on first use. Failures are thrown as
/// std::exception, and stop in core/inference.
namespace marrow::neural {

/// Row-major. Indices travel as floats too, which is exact up to 2^24.
struct Array {
    std::vector<std::int64_t> shape;
    std::vector<float> values;
};

using Arrays = std::map<std::string, Array>;

enum class Device { Auto, Cpu, Cuda };

class Network {
public:
    virtual ~Network() = default;

    /// Inference. On Device::Auto, a GPU that runs out of memory hands the network to the CPU, which goes on.
    virtual Arrays run(const Arrays& inputs) = 0;
    /// One optimiser step on a batch of inputs and targets. Returns the terms of the loss.
    virtual std::map<std::string, float> train(const Arrays& batch, float learningRate) = 0;

    /// The weights, and with `optimiser` also what a run needs to resume.
    [[nodiscard]] virtual Arrays state(bool optimiser) const = 0;
    virtual void restore(const Arrays& state) = 0;
    [[nodiscard]] virtual Device device() const = 0; ///< Where it is now: never Auto.
};

class Backend {
public:
    virtual ~Backend() = default;

    [[nodiscard]] virtual bool hasCuda() const = 0;
    virtual void setThreads(int threads) = 0;
    /// Whether training steps compute in bfloat16, which is several times faster where the CPU and LibTorch have it.
    virtual void setBfloat16Training(bool on) = 0;
    /// A network of a registered architecture, with random weights.
    [[nodiscard]] virtual std::unique_ptr<Network> create(const std::string& architecture, Device device,
                                                          std::uint64_t seed) = 0;
};

} // namespace marrow::neural

extern "C" __attribute__((visibility("default"))) marrow::neural::Backend* marrowNeuralBackend();
