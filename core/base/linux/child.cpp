#include "core/base/platform.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace marrow {
namespace {

/// A child process and the socket that is its standard input and output. Neither outlives this.
class SocketChild final : public platform::Child {
public:
    explicit SocketChild(const Path& program) {
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
            startError_ = errno;
            return;
        }
        socket_ = ends[0];
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO})
            posix_spawn_file_actions_adddup2(&actions, ends[1], stream);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
        const std::array<char*, 2> arguments{const_cast<char*>(program.c_str()), nullptr};
        startError_ = posix_spawn(&id_, program.c_str(), &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        close(ends[1]);
        if (startError_ != 0) id_ = -1;
    }
    SocketChild(const SocketChild&) = delete;
    ~SocketChild() override {
        if (socket_ >= 0) close(socket_);
        if (id_ < 0) return;
        kill(id_, SIGKILL);
        while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    [[nodiscard]] int startError() const { return startError_; }

    void limit(decltype(RLIMIT_CPU) resource, rlim_t most) const {
        rlimit limit{};
        prlimit(id_, resource, nullptr, &limit);
        limit.rlim_cur = limit.rlim_max = std::min(most, limit.rlim_cur);
        prlimit(id_, resource, &limit, nullptr);
    }

    void send(std::string_view& bytes) override {
        if (!isReady(POLLOUT)) return;
        const ssize_t count = ::send(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (count >= 0 || !mayRetry()) bytes.remove_prefix(count < 0 ? bytes.size() : count);
    }
    void endRequest() override { shutdown(socket_, SHUT_WR); }

    bool receive(std::string& bytes) override {
        if (!isReady(POLLIN)) return true;
        std::array<char, 65536> block;
        const ssize_t count = recv(socket_, block.data(), block.size(), MSG_DONTWAIT);
        if (count > 0) bytes.append(block.data(), count);
        return count > 0 || (count < 0 && mayRetry());
    }

    std::optional<bool> ending() override {
        int status = 0;
        if (waitpid(id_, &status, WNOHANG) != 0) {
            id_ = -1;
            return status == 0;
        }
        usleep(1000);
        return std::nullopt;
    }

private:
    static bool mayRetry() { return errno == EINTR || errno == EAGAIN; }

    [[nodiscard]] bool isReady(short event) const {
        pollfd waiting{socket_, event, 0};
        return poll(&waiting, 1, 20) > 0;
    }

    pid_t id_ = -1;
    int socket_ = -1, startError_ = 0;
};

} // namespace

std::unique_ptr<platform::Child> platform::startChild(const Path& program, const ChildLimits& limits,
                                                      std::error_code& failed) {
    auto child = std::make_unique<SocketChild>(program);
    failed = {child->startError(), std::generic_category()};
    if (failed) return nullptr;
    child->limit(RLIMIT_CORE, 0);
    child->limit(RLIMIT_CPU, limits.cpuSeconds);
#ifndef MARROW_SANITISED // Sanitisers reserve terabytes of addresses.
    child->limit(RLIMIT_AS, limits.addressBytes);
#endif
    return child;
}

int serveParent(const std::function<std::string(std::string)>& answer) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const int parent = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO); // What a library prints is no part of the reply.
    std::string request, block(65536, '\0');
    for (ssize_t count = 0; (count = read(STDIN_FILENO, block.data(), block.size())) > 0;)
        request.append(block.data(), count);
    const std::string reply = answer(std::move(request));
    for (std::string_view left = reply; !left.empty();) {
        const ssize_t written = write(parent, left.data(), left.size());
        if (written <= 0) return 1;
        left.remove_prefix(written);
    }
    return 0;
}

} // namespace marrow
