#include "core/base/memory.h"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>

namespace marrow {
namespace {

bool isLimited(int resource) {
    rlimit limit{};
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

bool canMap(size_t megabytes, int protection) {
    void* block = mmap(nullptr, megabytes << 20, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return block != MAP_FAILED && munmap(block, megabytes << 20) == 0;
}

} // namespace

bool memoryIsLimited() {
    return isLimited(RLIMIT_AS) || isLimited(RLIMIT_DATA);
}

bool hasRoomFor(size_t dataMegabytes, size_t codeMegabytes) {
    // Only writable memory counts against the limit on data; all of it counts against the limit on addresses.
    return canMap(dataMegabytes, PROT_READ | PROT_WRITE) && canMap(dataMegabytes + codeMegabytes, PROT_NONE);
}

void shareOneHeap() {
    mallopt(M_ARENA_MAX, 1);
}

} // namespace marrow
