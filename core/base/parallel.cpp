#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <sched.h>
#include <system_error>
#include <thread>
#include <vector>

namespace marrow {
namespace {

std::atomic<int> chosenThreads{0};
thread_local bool insideLoop = false;

int availableCores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? std::max(1, CPU_COUNT(&cores)) : 1;
}

} // namespace

int threadCount() {
    static const int cores = availableCores();
    const int chosen = insideLoop ? 1 : chosenThreads.load();
    return chosen > 0 ? chosen : cores;
}

void setThreadCount(int threads) {
    chosenThreads = threads;
}

void parallelBlocks(int count, int grain, const std::function<void(int, int)>& body) {
    const int blocks = count <= 0 ? 0 : (count - 1) / grain + 1;
    std::atomic<int> next{0};
    std::exception_ptr failure;
    std::once_flag failed;
    const auto work = [&] {
        const bool wasInside = insideLoop;
        insideLoop = true;
        try {
            for (int block = next++; block < blocks; block = next++)
                body(block * grain, block * grain + std::min(grain, count - block * grain));
        } catch (...) {
            std::call_once(failed, [&] { failure = std::current_exception(); });
            next = blocks;
        }
        insideLoop = wasInside;
    };
    {
        std::vector<std::jthread> helpers;
        const int threads = std::min(threadCount(), blocks);
        try {
            while (static_cast<int>(helpers.size()) + 1 < threads) helpers.emplace_back(work);
        } catch (const std::system_error&) { // No more threads to be had: those that run take all the blocks.
        }
        work();
    }
    if (failure) std::rethrow_exception(failure);
}

} // namespace marrow
