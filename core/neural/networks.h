#pragma once

#include "core/base/files.h"
#include "core/neural/backend.h"

#include <mutex>

namespace marrow {

/// Starts loading LibTorch on another thread, so that it is ready when the first network is needed.
void preloadNeuralBackend();

/// The module that holds LibTorch, loaded on the first call: `lib/marrow/libmarrow_neural.so` under the installation,
/// or the file that the environment variable MARROW_NEURAL_MODULE names.
[[nodiscard]] Result<neural::Backend*> neuralBackend();

/// The trained networks, on one device. Each is loaded when it is first run and then kept, so a program makes one of
/// these and passes it to every stage. Safe on many threads at once.
class Networks {
public:
    /// `folder` holds NAME.safetensors for each network that has weights.
    explicit Networks(neural::Device wanted = neural::Device::Auto, Path folder = dataPath("models"))
        : wanted_(wanted), folder_(std::move(folder)) {}

    [[nodiscard]] neural::Device wanted() const { return wanted_; }
    /// What the wanted device comes to here, never Auto. Fails with NoDevice for Cuda when there is none.
    [[nodiscard]] Result<neural::Device> device() const;
    /// CUDA if a network that has been loaded runs there, and otherwise the CPU.
    [[nodiscard]] neural::Device deviceInUse() const;

    /// As `neural::Network::run`, which says what `cache` is for.
    [[nodiscard]] Result<neural::Arrays> run(const std::string& name, const neural::Arrays& inputs,
                                             neural::Cache* cache = nullptr);

    /// Runs `network` in place of the file's, so that training evaluates through the product's own code.
    void use(const std::string& name, std::shared_ptr<neural::Network> network);

private:
    neural::Device wanted_;
    Path folder_;
    mutable std::mutex turn_;
    std::map<std::string, std::shared_ptr<neural::Network>> loaded_;
};

/// Adds one sample of `shape` to the array `name`, whose first axis is the batch.
void addToBatch(neural::Arrays& batch, const std::string& name, const std::vector<std::int64_t>& shape,
                const std::vector<float>& values);
void addIntegersToBatch(neural::Arrays& batch, const std::string& name, const std::vector<std::int64_t>& shape,
                        const std::vector<std::int64_t>& integers);

} // namespace marrow
