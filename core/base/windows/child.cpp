#include "core/base/platform.h"
#include "core/base/windows/handle.h"

#include <algorithm>
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <mutex>

namespace marrow::platform {
namespace {

constexpr DWORD pipeBytes = 1 << 20, blockBytes = 1 << 15;

/// A process in a job of its own, which ends it when the job is closed, also by the death of this program.
class PipedChild final : public Child {
public:
    std::error_code start(const Path& program, const ChildLimits& limits) {
        static std::mutex starting; // A second child would inherit the ends of this one's pipes.
        const std::lock_guard lock(starting);
        Handle input, output;
        DWORD mode = PIPE_NOWAIT;
        if (!CreatePipe(&input.value, &request_.value, nullptr, pipeBytes) ||
            !CreatePipe(&reply_.value, &output.value, nullptr, pipeBytes) ||
            !SetNamedPipeHandleState(request_.value, &mode, nullptr, nullptr) || !limit(limits))
            return unless(false);
        for (HANDLE end : {input.value, output.value})
            SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        STARTUPINFOW startup{.cb = sizeof startup,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = input.value,
                             .hStdOutput = output.value};
        std::wstring command = L'"' + Path(program).replace_extension(".exe").native() + L'"';
        PROCESS_INFORMATION started{};
        if (!CreateProcessW(nullptr, command.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED | CREATE_NO_WINDOW,
                            nullptr, nullptr, &startup, &started))
            return unless(false);
        process_.value = started.hProcess;
        const Handle thread(started.hThread);
        const std::error_code failed = unless(AssignProcessToJobObject(job_.value, process_.value));
        if (failed)
            TerminateProcess(process_.value, 1);
        else
            ResumeThread(thread.value);
        return failed;
    }

    void send(std::string_view& bytes) override {
        DWORD count = 0;
        if (!WriteFile(request_.value, bytes.data(), std::min<size_t>(bytes.size(), blockBytes), &count, nullptr))
            return bytes.remove_prefix(bytes.size());
        bytes.remove_prefix(count);
        if (count == 0) Sleep(1);
    }

    void endRequest() override { request_.close(); }

    bool receive(std::string& bytes) override {
        DWORD count = 0;
        if (!PeekNamedPipe(reply_.value, nullptr, 0, nullptr, &count, nullptr)) return false;
        if (count == 0) {
            Sleep(1);
            return true;
        }
        std::string block(count, '\0');
        if (!ReadFile(reply_.value, block.data(), count, &count, nullptr)) return false;
        bytes.append(block, 0, count);
        return true;
    }

    std::optional<bool> ending() override {
        DWORD code = 1;
        if (WaitForSingleObject(process_.value, 20) == WAIT_TIMEOUT) return std::nullopt;
        return GetExitCodeProcess(process_.value, &code) && code == 0;
    }

private:
    bool limit(const ChildLimits& limits) {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION bounds{.ProcessMemoryLimit = limits.addressBytes};
        bounds.BasicLimitInformation.PerProcessUserTimeLimit.QuadPart =
            static_cast<LONGLONG>(limits.cpuSeconds) * 10'000'000;
        bounds.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_PROCESS_TIME |
                                                  JOB_OBJECT_LIMIT_PROCESS_MEMORY |
                                                  JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        return SetInformationJobObject(job_.value, JobObjectExtendedLimitInformation, &bounds, sizeof bounds);
    }

    Handle job_{CreateJobObjectW(nullptr, nullptr)}, process_, request_, reply_;
};

} // namespace

std::unique_ptr<Child> startChild(const Path& program, const ChildLimits& limits, std::error_code& failed) {
    auto child = std::make_unique<PipedChild>();
    failed = child->start(program, limits);
    return failed ? nullptr : std::move(child);
}

} // namespace marrow::platform

int marrow::serveParent(const std::function<std::string(std::string)>& answer) {
    std::FILE* parent = _fdopen(_dup(_fileno(stdout)), "wb");
    if (!parent || !std::freopen("NUL", "w", stdout)) return 1; // What a library prints is no part of the reply.
    for (std::FILE* stream : {stdin, parent}) _setmode(_fileno(stream), _O_BINARY);
    std::string request, block(65536, '\0');
    while (const size_t count = std::fread(block.data(), 1, block.size(), stdin)) request.append(block, 0, count);
    const std::string reply = answer(std::move(request));
    return std::fwrite(reply.data(), 1, reply.size(), parent) == reply.size() && std::fclose(parent) == 0 ? 0 : 1;
}
