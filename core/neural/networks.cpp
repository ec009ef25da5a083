#include "core/neural/networks.h"

#include "core/base/memory.h"
#include "core/base/modules.h"
#include "core/base/parallel.h"
#include "core/base/system.h"
#include "core/neural/memory_limit.h"
#include "core/neural/safetensors.h"

#include <algorithm>
#include <future>
#include <thread>

namespace marrow {
namespace {

using neural::Device;

// OpenBLAS's and OpenMP's idle threads spin, which on a busy machine makes small products a hundred times slower. So
// BLAS gets one thread, and callers spread their batches. Set before main, while the environment is safe to change.
[[maybe_unused]] const bool threadsTamed =
    setEnvironmentDefault("OPENBLAS_NUM_THREADS", "1") && setEnvironmentDefault("OMP_WAIT_POLICY", "PASSIVE");

Result<neural::Backend*> openModule() {
    const char* chosen = std::getenv("MARROW_NEURAL_MODULE");
    const Path file = chosen ? std::filesystem::absolute(chosen) : "libmarrow_neural.so";
    if (const Status loaded = memoryIsLimited() ? neural::loadWithinLimit(file) : Done{}; !loaded)
        return loaded.error();
    const auto entry = moduleSymbol(file, "marrowNeuralBackend");
    if (!entry) return entry.error();
    return reinterpret_cast<decltype(&marrowNeuralBackend)>(*entry)();
}

Result<std::shared_ptr<neural::Network>> load(neural::Backend& backend, const std::string& name, Device device,
                                              const Path& folder) {
    std::shared_ptr<neural::Network> network = backend.create(name, device);
    if (network->state(false).empty()) return network;
    const auto file = readTensors(folder / (name + ".safetensors"));
    if (!file) return file.error();
    network->restore(file->arrays);
    return network;
}

} // namespace

void preloadNeuralBackend() {
    // The loading holds the loader's lock, which the thread pool needs to start. Started later, it would wait for it.
    static std::once_flag poolStarted;
    std::call_once(poolStarted, [] {
        parallelFor(2 * threadCount(), 1, [](int) { std::this_thread::sleep_for(std::chrono::microseconds(500)); });
    });
    // The future joins its thread at exit, so the process never ends in the middle of the loading.
    static const auto loading = std::async(std::launch::async | std::launch::deferred, [] { (void)neuralBackend(); });
}

Result<neural::Backend*> neuralBackend() {
    static const auto* const backend = new Result<neural::Backend*>(openModule());
    return *backend;
}

Result<Device> Networks::device() const {
    if (wanted_ == Device::Cpu) return wanted_;
    const auto backend = neuralBackend();
    if (!backend) return backend.error();
    if ((*backend)->hasCuda()) return Device::Cuda;
    if (wanted_ == Device::Auto) return Device::Cpu;
    return Error{Problem::NoDevice, Message::tr("CUDA was asked for, but this LibTorch finds no CUDA device. Use the "
                                                "CPU, or build Marrow against a LibTorch that has CUDA.")};
}

Result<neural::Arrays> Networks::run(const std::string& name, const neural::Arrays& inputs, neural::Cache* cache) {
    const auto backend = neuralBackend();
    if (!backend) return backend.error();
    if (const auto usable = device(); !usable) return usable.error();
    // Under a memory limit there is one BLAS buffer, so the process has one product at a time.
    static const bool limited = memoryIsLimited();
    static std::mutex onlyBuffer;
    const auto alone = limited ? std::unique_lock(onlyBuffer) : std::unique_lock<std::mutex>();
    std::unique_lock lock(turn_);
    try {
        thread_local int threads = 0;
        if (const int wanted = limited ? 1 : threadCount(); threads != wanted) (*backend)->setThreads(threads = wanted);
        auto& network = loaded_[name];
        if (!network) {
            auto fresh = load(**backend, name, wanted_, folder_);
            if (!fresh) return fresh.error();
            network = *fresh;
        }
        const auto running = network;
        if (running->device() == Device::Cpu) lock.unlock(); // Only a network on a GPU can change while it runs.
        return running->run(inputs, cache);
    } catch (const std::exception& error) {
        const std::string reason = error.what();
        return Error{Problem::TooLarge, Message::tr("The network \"%1\" failed (%2). Free some memory, or try the CPU.")
                                            .arg(name)
                                            .arg(reason.substr(0, reason.find('\n')))};
    }
}

Device Networks::deviceInUse() const {
    const std::scoped_lock lock(turn_);
    const auto onCuda = [](const auto& entry) { return entry.second && entry.second->device() == Device::Cuda; };
    return std::ranges::any_of(loaded_, onCuda) ? Device::Cuda : Device::Cpu;
}

void Networks::use(const std::string& name, std::shared_ptr<neural::Network> network) {
    const std::scoped_lock lock(turn_);
    loaded_[name] = std::move(network);
}

void addToBatch(neural::Arrays& batch, const std::string& name, const std::vector<std::int64_t>& shape,
                const std::vector<float>& values) {
    neural::Array& array = batch[name];
    if (array.shape.empty()) {
        array.shape = shape;
        array.shape.insert(array.shape.begin(), 0);
    }
    ++array.shape[0];
    array.values.insert(array.values.end(), values.begin(), values.end());
}

void addIntegersToBatch(neural::Arrays& batch, const std::string& name, const std::vector<std::int64_t>& shape,
                        const std::vector<std::int64_t>& integers) {
    addToBatch(batch, name, shape, {});
    batch[name].integers.insert(batch[name].integers.end(), integers.begin(), integers.end());
}

} // namespace marrow
