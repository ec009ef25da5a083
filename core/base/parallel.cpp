#include "core/base/parallel.h"

#include <algorithm>
#include <optional>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <utility>

namespace marrow {
namespace {

constexpr auto threadLimit = tbb::global_control::max_allowed_parallelism;

thread_local bool insideLoop = false;

struct InsideLoop {
    const bool before = std::exchange(insideLoop, true);
    ~InsideLoop() { insideLoop = before; }
};

} // namespace

int threadCount() {
    return insideLoop ? 1 : static_cast<int>(tbb::global_control::active_value(threadLimit));
}

void setThreadCount(int threads) {
    static std::optional<tbb::global_control> limit;
    limit.reset();
    if (threads > 0) limit.emplace(threadLimit, threads);
}

void parallelBlocks(int count, int grain, const std::function<void(int, int)>& body) {
    const int blocks = count <= 0 ? 0 : (count - 1) / grain + 1;
    const auto run = [&](int block) {
        const InsideLoop inside;
        body(block * grain, block * grain + std::min(grain, count - block * grain));
    };
    if (blocks > 1 && threadCount() > 1) return tbb::parallel_for(0, blocks, run, tbb::simple_partitioner());
    for (int block = 0; block < blocks; ++block) run(block);
}

} // namespace marrow
