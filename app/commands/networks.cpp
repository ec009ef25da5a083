#include "app/commands/networks.h"

#include "core/base/memory.h"

namespace marrow::cli {

Status startNetworks(const Networks& networks) {
    if (!memoryIsLimited())
        preloadNeuralBackend();
    else if (const auto backend = neuralBackend(); !backend) // Nothing else may take memory while it loads.
        return backend.error();
    return checkDevice(networks);
}

Status checkDevice(const Networks& networks) {
    if (networks.wanted() != neural::Device::Cuda) return Done{};
    const auto usable = networks.device();
    return usable ? Status(Done{}) : usable.error();
}

} // namespace marrow::cli
