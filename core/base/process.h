#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"

#include <functional>
#include <span>

namespace marrow {

/// What a child process may use before it is ended.
struct ChildLimits {
    double deadlineSeconds = 60; ///< By the clock, so it also ends a child that waits for ever.
    size_t cpuSeconds = 10;
    size_t addressBytes = size_t{1} << 30;
};

/// Starts `program`, sends it the pieces of `request` in turn, and returns all that it writes before it exits with 0.
/// Fails with NoDevice if it cannot be started, with TooLarge at the deadline, and with Unsuitable if it crashes or
/// exits otherwise. The child never outlives the call.
[[nodiscard]] Result<std::string> runChild(const Path& program, std::span<const std::string_view> request,
                                           const ChildLimits& limits, const Progress& progress = {});

/// The child's side of `runChild`: answers the request, and returns the exit code. The child dies with its parent.
[[nodiscard]] int serveParent(const std::function<std::string(std::string request)>& answer);

} // namespace marrow
