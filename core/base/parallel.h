#pragma once

#include <functional>

namespace marrow {

/// How many threads a stage may use: every core that the process may run on, unless set.
[[nodiscard]] int threadCount();
void setThreadCount(int threads); ///< 0 restores the default.

/// Calls `body(begin, end)` over [0, count) in blocks of `grain`, on all threads. The blocks do not depend on the
/// thread count, so neither do results. A nested call runs on its caller's thread. An exception reaches the caller.
void parallelBlocks(int count, int grain, const std::function<void(int begin, int end)>& body);

/// Calls `body(index)` for every index in [0, count). Choose `grain` so that a block takes 50 microseconds or more.
template <class Body>
void parallelFor(int count, int grain, const Body& body) {
    parallelBlocks(count, grain, [&](int begin, int end) {
        for (int index = begin; index < end; ++index) body(index);
    });
}

} // namespace marrow

/// Compiles a function for several instruction sets and picks one at run time, so one binary suits any x86-64.
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__) &&                           \
    !defined(__SANITIZE_THREAD__)
#define MARROW_VECTORISED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define MARROW_VECTORISED
#endif
