#pragma once

#include "core/base/result.h"
#include "core/neural/backend.h"

namespace marrow {

/// Starts loading LibTorch on another thread, so that it is ready when the first network is needed.
void preloadNetworks();

/// The module that holds LibTorch, loaded on the first call: `lib/marrow/libmarrow_neural.so` under the installation,
/// or the file that the environment variable MARROW_NEURAL_MODULE names.
[[nodiscard]] Result<neural::Backend*> neuralBackend();

/// What `wanted` comes to here, never Auto. Fails with NoDevice for Cuda when there is none.
[[nodiscard]] Result<neural::Device> chooseDevice(neural::Device wanted);

struct NetworkOutputs {
    neural::Arrays arrays;
    neural::Device device = neural::Device::Cpu; ///< Where it ran.
};

/// Runs the architecture `name` with the weights in `models/NAME.safetensors`, if it has any. Each network is loaded
/// once for the process. Safe on any thread; calls take turns.
[[nodiscard]] Result<NetworkOutputs> runNetwork(const std::string& name, const neural::Arrays& inputs,
                                                neural::Device device = neural::Device::Auto);

/// CUDA if a network that this process has loaded runs there, and otherwise the CPU.
[[nodiscard]] neural::Device deviceInUse();

/// Makes `runNetwork(name)` use `network` instead, so that training evaluates through the product's own code.
void substituteNetwork(const std::string& name, std::shared_ptr<neural::Network> network);

/// Adds one sample of `shape` to the array `name`, whose first axis is the batch.
void addToBatch(neural::Arrays& batch, const std::string& name, const std::vector<std::int64_t>& shape,
                const std::vector<float>& values);

} // namespace marrow
