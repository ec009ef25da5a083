#include "core/neural/backend.h"

#include "core/neural/torch/optimiser.h"

#include <ATen/Parallel.h>
#include <atomic>

namespace marrow::neural {
namespace {

const std::string optimiserPrefix = "optimiser/";
std::atomic<bool> bfloat16Training{false};

/// May share the array's memory.
Tensor tensorOf(const Array& array, at::Device device) {
    if (c10::multiply_integers(array.shape) != static_cast<std::int64_t>(array.values.size()))
        throw std::invalid_argument("an array's shape does not match its values");
    return at::from_blob(const_cast<float*>(array.values.data()), array.shape, at::kFloat).to(device);
}

Array arrayOf(const Tensor& tensor) {
    const Tensor plain = tensor.detach().to(at::kCPU, at::kFloat).contiguous();
    return {plain.sizes().vec(), {plain.data_ptr<float>(), plain.data_ptr<float>() + plain.numel()}};
}

bool isOutOfMemory(const std::exception& error) {
    const std::string_view words = error.what();
    return words.find("out of memory") != std::string_view::npos ||
           words.find("ALLOC_FAILED") != std::string_view::npos;
}

class TorchNetwork final : public Network {
public:
    TorchNetwork(std::string architecture, Device wanted)
        : architecture_(std::move(architecture)), mayFallBack_(wanted == Device::Auto),
          device_(wanted == Device::Cuda || (wanted == Device::Auto && at::hasCUDA()) ? at::kCUDA : at::kCPU) {
        withFallback([&] { module_ = Architecture::create(architecture_, device_); });
    }

    Arrays run(const Arrays& inputs) override {
        const at::NoGradGuard noGradients;
        Arrays outputs;
        withFallback([&] {
            for (const auto& [name, tensor] : module_->forward(tensorsOf(inputs), at::kFloat))
                outputs[name] = arrayOf(tensor);
        });
        return outputs;
    }

    std::map<std::string, float> train(const Arrays& batch, float learningRate) override {
        const at::ScalarType precision = bfloat16Training ? at::kBFloat16 : at::kFloat;
        const Tensors tensors = tensorsOf(batch);
        std::map<std::string, float> terms;
        Tensor total;
        for (const auto& [name, term] : module_->loss(tensors, module_->forward(tensors, precision))) {
            total = total.defined() ? total + term : term;
            terms[name] = term.item<float>();
        }
        total.backward();
        optimiser_.step(module_->parameters(), learningRate, precision);
        return terms;
    }

    [[nodiscard]] Arrays state(bool optimiser) const override {
        Arrays arrays;
        for (const auto& [name, parameter] : module_->parameters()) arrays[name] = arrayOf(parameter.value);
        if (optimiser)
            for (const auto& [name, tensor] : optimiser_.memory) arrays[optimiserPrefix + name] = arrayOf(tensor);
        return arrays;
    }

    void restore(const Arrays& state) override {
        const at::NoGradGuard noGradients;
        for (const auto& [name, parameter] : module_->parameters()) {
            const auto found = state.find(name);
            if (found == state.end() || found->second.shape != parameter.value.sizes())
                throw std::invalid_argument("the weights do not fit the layer " + name);
            parameter.value.copy_(tensorOf(found->second, at::kCPU));
        }
        for (const auto& [name, array] : state)
            if (name.rfind(optimiserPrefix, 0) == 0)
                optimiser_.memory[name.substr(optimiserPrefix.size())] = tensorOf(array, device_).clone();
    }

    [[nodiscard]] Device device() const override { return device_.is_cuda() ? Device::Cuda : Device::Cpu; }

private:
    [[nodiscard]] Tensors tensorsOf(const Arrays& arrays) const {
        Tensors tensors;
        for (const auto& [name, array] : arrays) tensors[name] = tensorOf(array, device_);
        return tensors;
    }

    template <class Work>
    void withFallback(const Work& work) {
        try {
            return work();
        } catch (const std::exception& error) {
            if (!mayFallBack_ || !device_.is_cuda() || !isOutOfMemory(error)) throw;
        }
        device_ = at::kCPU;
        if (module_) {
            const Arrays weights = state(false);
            module_ = Architecture::create(architecture_, device_);
            restore(weights);
        }
        work();
    }

    std::string architecture_;
    bool mayFallBack_;
    at::Device device_;
    std::unique_ptr<Module> module_;
    Optimiser optimiser_;
};

class TorchBackend final : public Backend {
public:
    [[nodiscard]] bool hasCuda() const override { return at::hasCUDA(); }
    void setThreads(int threads) override { at::set_num_threads(threads); }
    void setBfloat16Training(bool on) override { bfloat16Training = on; }

    std::unique_ptr<Network> create(const std::string& architecture, Device device, std::uint64_t seed) override {
        at::manual_seed(seed);
        return std::make_unique<TorchNetwork>(architecture, device);
    }
};

} // namespace
} // namespace marrow::neural

marrow::neural::Backend* marrowNeuralBackend() {
    static marrow::neural::TorchBackend backend;
    return &backend;
}
