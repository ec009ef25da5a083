#include "core/base/process.h"

#include "core/base/platform.h"

#include <chrono>

namespace marrow {

Result<std::string> runChild(const Path& program, std::span<const std::string_view> request, const ChildLimits& limits,
                             const Progress& progress) {
    std::error_code failed;
    const auto child = platform::startChild(program, limits, failed);
    if (!child)
        return Error{Problem::NoDevice,
                     Message::tr("%1 cannot be started (%2). Free some memory, or install Marrow again.")
                         .arg(program.string())
                         .arg(failed.message())};

    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(limits.deadlineSeconds);
    Status waiting = Done{};
    const auto mayWait = [&] {
        if (!progress.advance(0.5f)) waiting = cancelled();
        if (std::chrono::steady_clock::now() > deadline)
            waiting = Error{Problem::TooLarge, Message::tr("%1 did not finish in time.").arg(program.string())};
        return static_cast<bool>(waiting);
    };
    for (std::string_view piece : request)
        while (!piece.empty() && mayWait()) child->send(piece);
    child->endRequest();
    std::string reply;
    std::optional<bool> succeeded;
    while (mayWait() && child->receive(reply)) {
    }
    while (!succeeded && mayWait()) succeeded = child->ending();
    if (!waiting) return waiting.error();
    if (!*succeeded) return Error{Problem::Unsuitable, Message::tr("%1 failed.").arg(program.string())};
    return reply;
}

} // namespace marrow
