#include "app/commands/networks.h"

#include "core/base/parallel.h"
#include "core/neural/networks.h"

#include <dlfcn.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>

namespace marrow::cli {
namespace {

// In megabytes, measured on Debian's LibTorch and OpenBLAS and rounded up.
constexpr size_t libraryAddresses = 850, libraryData = 150, blasBuffer = 130, workingRoom = 100;

bool isLimited(int resource) {
    rlimit limit{};
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

/// Writable memory counts against the limit on data; any memory counts against the limit on addresses.
bool hasRoom(size_t megabytes, int protection = PROT_READ | PROT_WRITE) {
    void* block = mmap(nullptr, megabytes << 20, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return block != MAP_FAILED && munmap(block, megabytes << 20) == 0;
}

/// OpenBLAS maps a buffer for each thread that calls it, keeps it, and tries for ever when it cannot. So the buffers
/// are taken now, as many as fit. Returns how many threads may then run.
int reserveBlasBuffers() {
    void* blas = dlopen("libopenblas.so.0", RTLD_LAZY | RTLD_NOLOAD);
    const auto take = reinterpret_cast<void* (*)(int)>(blas ? dlsym(blas, "blas_memory_alloc") : nullptr);
    const auto release = reinterpret_cast<void (*)(void*)>(blas ? dlsym(blas, "blas_memory_free") : nullptr);
    if (!take || !release) return threadCount();
    std::vector<void*> buffers;
    // Further threads are a luxury, so each must leave more room for the mesh than the last.
    while (std::ssize(buffers) < threadCount() && hasRoom(blasBuffer + workingRoom * (1 + 4 * buffers.size())))
        buffers.push_back(take(0));
    for (void* buffer : buffers) release(buffer);
    return static_cast<int>(buffers.size());
}

/// These libraries crash or hang when memory runs out while they start, so they start first, and only if they fit.
Status startWithinLimit() {
    const Error tooTight{Problem::TooLarge,
                         {"The memory limit leaves no room for the networks. Allow at least 1.2 GB "
                          "of address space (ulimit -v) and 400 MB of data (ulimit -d)."}};
    mallopt(M_ARENA_MAX, 1); // Each further arena reserves 64 MB.
    setenv("OPENBLAS_NUM_THREADS", "1", 1);
    if (!hasRoom(libraryAddresses, PROT_NONE) || !hasRoom(libraryData)) return tooTight;
    if (const auto backend = neuralBackend(); !backend) return backend.error();
    const int threads = reserveBlasBuffers();
    if (threads == 0) return tooTight;
    setThreadCount(threads);
    return Done{};
}

} // namespace

Status startNetworks(const Networks& networks) {
    if (!isLimited(RLIMIT_AS) && !isLimited(RLIMIT_DATA))
        preloadNeuralBackend();
    else if (Status started = startWithinLimit(); !started)
        return started;
    return checkDevice(networks);
}

Status checkDevice(const Networks& networks) {
    if (networks.wanted() != neural::Device::Cuda) return Done{};
    const auto usable = networks.device();
    return usable ? Status(Done{}) : usable.error();
}

} // namespace marrow::cli
