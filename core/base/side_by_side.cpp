#include "core/base/side_by_side.h"

#include "core/base/parallel.h"

#include <tbb/parallel_invoke.h>
#include <tbb/task_arena.h>

namespace marrow {

void sideBySide(const std::function<void()>& first, const std::function<void()>& second) {
    if (threadCount() == 1) return first(), second();
    // Isolated, a job that waits for its own loop does not take on the other job meanwhile, and so outstay it.
    tbb::parallel_invoke([&] { tbb::this_task_arena::isolate(first); }, [&] { tbb::this_task_arena::isolate(second); });
}

} // namespace marrow
