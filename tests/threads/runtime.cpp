#include <cstdarg>
#include <sched.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitiser's own names.
extern "C" {

int __interceptor_clone(int (*run)(void*), void* stack, int flags, void* argument, ...);

const char* __tsan_default_options() {
    return "ignore_noninstrumented_modules=1";
}

/// Qt hands a queued call, and the view that it carries, to its thread under a lock that the sanitiser cannot see.
/// A command ends without joining the thread that loaded the networks.
const char* __tsan_default_suppressions() {
    return "race:invokeMethod\nrace:marrow::View::View\nthread:marrow::preloadNetworks\n";
}

/// QProcess starts its child in the parent's memory, which Clang 14's sanitiser does not survive.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* descriptor = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr, nullptr);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
