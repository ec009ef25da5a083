#include "core/base/platform.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <unistd.h>

namespace marrow {
namespace {

struct Descriptor {
    int number;
    ~Descriptor() {
        if (number >= 0) close(number);
    }
};

std::error_code unless(bool succeeded) {
    return succeeded ? std::error_code() : std::error_code(errno, std::generic_category());
}

bool writeAll(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(written);
    }
    return true;
}

std::atomic<int> draftsOnDisk{0}, pendingSignal{0};

void endByPendingSignal() {
    if (pendingSignal == 0 || draftsOnDisk > 0) return;
    std::signal(pendingSignal, SIG_DFL);
    kill(getpid(), pendingSignal);
}

/// A hidden name beside a file. A signal that would end the process waits until the name is gone.
class Draft {
public:
    explicit Draft(const Path& folder) {
        static std::atomic<int> serial{0};
        path_ = folder / (".marrow-" + std::to_string(getpid()) + "-" + std::to_string(serial++));
        ++draftsOnDisk;
        if (pendingSignal == 0) return;
        --draftsOnDisk; // The signal came first, and may already be ending the process.
        endByPendingSignal();
        for (;;) pause();
    }
    Draft(const Draft&) = delete;
    ~Draft() {
        const int reason = errno;
        unlink(name());
        --draftsOnDisk;
        endByPendingSignal();
        errno = reason;
    }
    [[nodiscard]] const char* name() const { return path_.c_str(); }

private:
    Path path_;
};

bool fill(const Descriptor& file, std::string_view bytes, const Path& target) {
    struct stat earlier {};
    if (stat(target.c_str(), &earlier) == 0) fchmod(file.number, earlier.st_mode & 0777);
    return writeAll(file.number, bytes) && fdatasync(file.number) == 0;
}

bool replaceThroughDraft(const Path& target, std::string_view bytes) {
    const Draft draft(target.parent_path());
    const Descriptor file{open(draft.name(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666)};
    return file.number >= 0 && fill(file, bytes, target) && rename(draft.name(), target.c_str()) == 0;
}

/// Where the file system allows, the bytes go to a file with no name, of which even a killed process leaves nothing.
bool replace(const Path& target, std::string_view bytes) {
    if (const Descriptor file{open(target.parent_path().c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666)};
        file.number >= 0) {
        if (!fill(file, bytes, target)) return false;
        const std::string self = "/proc/self/fd/" + std::to_string(file.number);
        const Draft draft(target.parent_path());
        if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, draft.name(), AT_SYMLINK_FOLLOW) == 0)
            return rename(draft.name(), target.c_str()) == 0;
    }
    return replaceThroughDraft(target, bytes);
}

} // namespace

bool platform::isStream(const Path& path) {
    struct stat facts {};
    return stat(path.c_str(), &facts) == 0 && (S_ISCHR(facts.st_mode) || S_ISFIFO(facts.st_mode));
}

std::error_code platform::writeToStream(const Path& path, std::string_view bytes) {
    const Descriptor stream{open(path.c_str(), O_WRONLY | O_CLOEXEC)};
    return unless(stream.number >= 0 && writeAll(stream.number, bytes));
}

std::error_code platform::whyUnwritable(const Path& target) {
    return unless((access(target.c_str(), W_OK) == 0 || errno == ENOENT) &&
                  access(target.parent_path().c_str(), W_OK | X_OK) == 0);
}

std::error_code platform::replaceFile(const Path& target, std::string_view bytes) {
    return unless(replace(target, bytes));
}

std::optional<platform::FileIdentity> platform::identityOf(const Path& path) {
    struct stat facts {};
    if (stat(path.c_str(), &facts) != 0) return std::nullopt;
    return FileIdentity{facts.st_dev, facts.st_ino};
}

Path platform::programPath() {
    std::error_code failed;
    const Path program = std::filesystem::read_symlink("/proc/self/exe", failed);
    // A chroot may have no /proc.
    return failed ? std::filesystem::canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN)), failed) : program;
}

void leaveNoDraftsOnSignals() {
    std::signal(SIGXFSZ, SIG_IGN); // A file size limit then fails the write, as a full disk does.
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        const auto before = std::signal(number, [](int received) {
            pendingSignal = received;
            endByPendingSignal();
        });
        if (before == SIG_IGN) std::signal(number, SIG_IGN);
    }
}

} // namespace marrow
