#include "core/neural/backend.h"

#include "core/neural/torch/optimiser.h"

#include <ATen/Parallel.h>
#include <atomic>

namespace marrow::neural {
namespace {

const std::string sizePrefix = "size/", momentPrefix = "moment/", stepsName = "optimiser_steps";
std::atomic<bool> bfloat16Training{false};

/// May share the array's memory.
Tensor tensorOf(const Array& array, at::Device device) {
    const bool whole = !array.integers.empty();
    if (c10::multiply_integers(array.shape) !=
        static_cast<std::int64_t>(whole ? array.integers.size() : array.values.size()))
        throw std::invalid_argument("an array's shape does not match its values");
    if (whole)
        return at::from_blob(const_cast<std::int64_t*>(array.integers.data()), array.shape, at::kLong).to(device);
    return at::from_blob(const_cast<float*>(array.values.data()), array.shape, at::kFloat).to(device);
}

Array arrayOf(const Tensor& tensor) {
    const bool whole = tensor.scalar_type() == at::kLong;
    const Tensor plain = tensor.detach().to(at::kCPU, whole ? at::kLong : at::kFloat).contiguous();
    Array array{plain.sizes().vec()};
    if (whole)
        array.integers.assign(plain.data_ptr<std::int64_t>(), plain.data_ptr<std::int64_t>() + plain.numel());
    else
        array.values.assign(plain.data_ptr<float>(), plain.data_ptr<float>() + plain.numel());
    return array;
}

bool isOutOfMemory(const std::exception& error) {
    const std::string_view words = error.what();
    return words.find("out of memory") != std::string_view::npos ||
           words.find("ALLOC_FAILED") != std::string_view::npos;
}

class TorchNetwork final : public Network {
public:
    TorchNetwork(std::string architecture, Device wanted, Sizes sizes, bool random)
        : architecture_(std::move(architecture)), sizes_(std::move(sizes)), mayFallBack_(wanted == Device::Auto),
          device_(wanted == Device::Cuda || (wanted == Device::Auto && at::hasCUDA()) ? at::kCUDA : at::kCPU) {
        withFallback([&] { build(random); });
    }

    Arrays run(const Arrays& inputs, Cache* cache) override {
        const at::NoGradGuard noGradients;
        Arrays outputs;
        withFallback([&] {
            const Tensors given = tensorsOf(inputs);
            Tensors kept = cache ? recalled(*cache, given) : Tensors();
            for (const auto& [name, tensor] :
                 cache ? module_->advance(given, kept, at::kFloat) : module_->forward(given, at::kFloat))
                outputs[name] = arrayOf(tensor);
            if (cache) *cache = std::make_shared<const Tensors>(std::move(kept));
        });
        return outputs;
    }

    void train(const Arrays& batch, float learningRate) override {
        const at::ScalarType precision = bfloat16Training ? at::kBFloat16 : at::kFloat;
        const Tensors tensors = tensorsOf(batch);
        Tensor total;
        for (const auto& [name, term] : module_->loss(tensors, module_->forward(tensors, precision))) {
            total = total.defined() ? total + term : term;
            Tensor& sum = lossSums_[name];
            sum = sum.defined() ? sum + term.detach() : term.detach();
        }
        ++stepsSummed_;
        total.backward();
        optimiser_.step(module_->parameters(), learningRate, precision);
    }

    std::map<std::string, float> takeLosses() override {
        std::map<std::string, float> means;
        for (const auto& [name, sum] : lossSums_) means[name] = sum.item<float>() / static_cast<float>(stepsSummed_);
        lossSums_.clear();
        stepsSummed_ = 0;
        return means;
    }

    [[nodiscard]] Arrays state(bool optimiser) const override {
        Arrays arrays;
        for (const auto& [name, size] : module_->sizes()) arrays[sizePrefix + name].integers = {size};
        for (const auto& [name, parameter] : module_->parameters()) arrays[name] = arrayOf(parameter.value);
        if (!optimiser) return arrays;
        for (const auto& [name, tensor] : optimiser_.moments) arrays[momentPrefix + name] = arrayOf(tensor);
        arrays[stepsName].integers = {optimiser_.steps};
        return arrays;
    }

    void restore(const Arrays& state) override {
        Sizes sizes;
        optimiser_ = {};
        for (const auto& [name, array] : state) {
            if (name.rfind(sizePrefix, 0) == 0)
                sizes[name.substr(sizePrefix.size())] = static_cast<int>(array.integers.at(0));
            if (name.rfind(momentPrefix, 0) == 0)
                optimiser_.moments[name.substr(momentPrefix.size())] = tensorOf(array, device_).clone();
            if (name == stepsName) optimiser_.steps = array.integers.at(0);
        }
        if (sizes != sizes_ && sizes != module_->sizes()) {
            sizes_ = sizes;
            build();
        }
        const at::NoGradGuard noGradients;
        for (const auto& [name, parameter] : module_->parameters()) {
            const auto found = state.find(name);
            if (found == state.end() || found->second.shape != parameter.value.sizes())
                throw std::invalid_argument("the weights do not fit the layer " + name);
            parameter.value.copy_(tensorOf(found->second, at::kCPU));
        }
    }

    [[nodiscard]] Device device() const override { return device_.is_cuda() ? Device::Cuda : Device::Cpu; }

private:
    void build(bool random = false) { module_ = Architecture::create(architecture_, {device_, sizes_, random}); }

    [[nodiscard]] Tensors recalled(const Cache& cache, const Tensors& inputs) const {
        Tensors kept = cache ? *static_cast<const Tensors*>(cache.get()) : Tensors();
        const auto rows = inputs.find("rows");
        for (auto& [name, tensor] : kept)
            tensor = rows == inputs.end() ? tensor.to(device_) : tensor.to(device_).index_select(0, rows->second);
        return kept;
    }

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
            build();
            restore(weights);
        }
        work();
    }

    std::string architecture_;
    Sizes sizes_;
    bool mayFallBack_;
    at::Device device_;
    std::unique_ptr<Module> module_;
    Optimiser optimiser_;
    Tensors lossSums_;
    int stepsSummed_ = 0;
};

class TorchBackend final : public Backend {
public:
    [[nodiscard]] bool hasCuda() const override { return at::hasCUDA(); }
    void setThreads(int threads) override { at::set_num_threads(threads); }
    void setBfloat16Training(bool on) override { bfloat16Training = on; }

    std::unique_ptr<Network> create(const std::string& architecture, Device device, std::optional<std::uint64_t> seed,
                                    const Sizes& sizes) override {
        if (seed) at::manual_seed(*seed);
        return std::make_unique<TorchNetwork>(architecture, device, sizes, seed.has_value());
    }
};

} // namespace
} // namespace marrow::neural

marrow::neural::Backend* marrowNeuralBackend() {
    static marrow::neural::TorchBackend backend;
    return &backend;
}
