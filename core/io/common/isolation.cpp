#include "core/io/common/isolation.h"

#include "core/io/common/bytes.h"
#include "core/io/project/codec.h"

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace marrow::io {
namespace {

/// What the child sends: any number of warnings, and then a refusal or a rig.
enum class Note : char { Warning, Refusal, Rig };

void putText(std::string& bytes, std::string_view text) {
    store(bytes, text.size());
    bytes += text;
}

std::string_view takeText(ByteReader& reader) {
    return reader.take(reader.read<size_t>());
}

void putMessage(std::string& bytes, const Message& message) {
    putText(bytes, message.pattern);
    store(bytes, message.arguments.size());
    for (const std::string& argument : message.arguments) putText(bytes, argument);
}

Message takeMessage(ByteReader& reader) {
    Message message{std::string(takeText(reader)), {}};
    for (auto left = reader.read<size_t>(); left > 0; --left) message.arguments.emplace_back(takeText(reader));
    return message;
}

void lower(decltype(RLIMIT_CPU) resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(most, limit.rlim_cur);
    setrlimit(resource, &limit);
}

/// Leaves the child none of the parent's signal handlers or outputs, and limits that grow with the file.
void confine(size_t fileSize) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int number = 1; number < SIGRTMIN; ++number) signal(number, SIG_DFL);
    const int nowhere = open("/dev/null", O_WRONLY);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
    lower(RLIMIT_CORE, 0);
    lower(RLIMIT_CPU, 10 + fileSize / 200'000);
    std::array<char, 32> pages{};
    if (read(open("/proc/self/statm", O_RDONLY), pages.data(), pages.size() - 1) > 0)
        lower(RLIMIT_AS, std::strtoul(pages.data(), nullptr, 10) * getpagesize() + (1UL << 30) + 500 * fileSize);
}

[[noreturn]] void serve(int pipe, Source source, const std::function<Rig(Source)>& read) noexcept {
    confine(source.bytes.size());
    std::string reply;
    source.progress = Progress({.warned = [&](const Message& warning) {
        store(reply, Note::Warning);
        putMessage(reply, warning);
    }});
    try {
        const std::string project = encodeProject({read(std::move(source)), {}});
        store(reply, Note::Rig);
        putText(reply, project);
    } catch (const Refusal& refusal) {
        store(reply, Note::Refusal);
        store(reply, refusal.error.problem);
        putMessage(reply, refusal.error.message);
    } catch (...) { // The parent takes silence for a fault.
    }
    for (std::string_view left = reply; !left.empty();) {
        const ssize_t written = write(pipe, left.data(), left.size());
        if (written <= 0) break;
        left.remove_prefix(written);
    }
    _exit(0);
}

/// The child and the pipe from it. Neither outlives this.
struct Child {
    pid_t id;
    int pipe;

    ~Child() {
        close(pipe);
        if (id < 0) return;
        kill(id, SIGKILL);
        while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    [[nodiscard]] std::string reply(const Progress& progress) const {
        std::string bytes, block(65536, '\0');
        for (;;) {
            advance(progress, 0.5f);
            pollfd waiting{pipe, POLLIN, 0};
            if (poll(&waiting, 1, 20) <= 0) continue;
            const ssize_t count = read(pipe, block.data(), block.size());
            if (count == 0 || (count < 0 && errno != EINTR)) return bytes;
            if (count > 0) bytes.append(block.data(), count);
        }
    }
};

} // namespace

Rig readIsolated(Source source, const std::function<Rig(Source)>& read) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) throw std::bad_alloc();
    const Child child{fork(), ends[0]};
    if (child.id == 0) serve(ends[1], std::move(source), read);
    close(ends[1]);
    if (child.id < 0) throw std::bad_alloc();
    const std::string reply = child.reply(source.progress);
    for (ByteReader reader(reply); reader.remaining() > 0;) {
        const auto note = reader.read<Note>();
        if (note == Note::Rig) return decodeProject(takeText(reader)).rig;
        if (note == Note::Warning) {
            source.progress.warn(takeMessage(reader));
            continue;
        }
        const auto problem = reader.read<Problem>();
        refuse(problem, takeMessage(reader));
    }
    refuse(
        Problem::Unreadable,
        Message::tr(
            "The library that reads %1 failed on it. The file is probably damaged: export it again, as FBX or GLB."));
}

} // namespace marrow::io
