// Runs the joint locator's network on the CPU and on CUDA, and compares them. Exit 77, "skipped", without a GPU.
#include "core/neural/backend.h"
#include "core/neural/patch_layout.h"

#include <cmath>
#include <cstdio>
#include <dlfcn.h>
#include <random>

namespace {

using namespace marrow::neural;

Array noise(const std::vector<std::int64_t>& shape, std::mt19937& generator) {
    std::int64_t count = 1;
    for (const std::int64_t size : shape) count *= size;
    Array array{shape, std::vector<float>(count)};
    for (float& value : array.values) value = std::uniform_real_distribution<float>(-1, 1)(generator);
    return array;
}

} // namespace

int main(int argc, char** argv) {
    void* module = argc == 2 ? dlopen(argv[1], RTLD_NOW) : nullptr;
    if (!module) {
        std::fprintf(stderr, "%s\n", argc == 2 ? dlerror() : "Usage: marrow-compare-devices libmarrow_neural.so");
        return 1;
    }
    Backend& backend = *reinterpret_cast<decltype(&marrowNeuralBackend)>(dlsym(module, "marrowNeuralBackend"))();
    std::mt19937 generator(1);
    const Arrays inputs{{"centres", noise({4, bodyLayout.patches, 6}, generator)},
                        {"edges", noise({4, bodyLayout.patches, bodyLayout.neighbours, 6}, generator)}};
    const Arrays onCpu = backend.create(bodyLayout.name, Device::Cpu, 1)->run(inputs);
    if (!backend.hasCuda()) {
        std::puts("Skipped: the network runs on the CPU, and this LibTorch finds no CUDA device.");
        return 77;
    }
    int differing = 0;
    for (const auto& [name, array] : backend.create(bodyLayout.name, Device::Cuda, 1)->run(inputs))
        for (size_t i = 0; i < array.values.size(); ++i)
            differing += !(std::abs(array.values[i] - onCpu.at(name).values.at(i)) < 1e-3f);
    std::printf("%d outputs differ between CUDA and the CPU by 0.001 or more.\n", differing);
    return differing == 0 ? 0 : 1;
}
