#pragma once

#include <functional>

namespace marrow {

/// Runs two jobs at once, where threads may be used. Unlike those of a nested loop, their own loops use any thread that
/// is free. An exception reaches the caller.
void sideBySide(const std::function<void()>& first, const std::function<void()>& second);

} // namespace marrow
