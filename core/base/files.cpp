#include "core/base/files.h"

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

std::string systemReason() {
    return std::generic_category().message(errno);
}

bool writeAll(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(written);
    }
    return true;
}

Error unwritable(const Path& path) {
    const std::string reason = systemReason();
    return {Problem::Unwritable,
            Message::tr("%1 cannot be written (%2). Choose a folder that exists, is writable and has room.")
                .arg(path.string())
                .arg(reason)};
}

Path folderOf(const Path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

/// The file that writing to `path` replaces: the one at the end of any links.
Path targetOf(const Path& path) {
    std::error_code missing;
    const Path target = std::filesystem::canonical(path, missing);
    return missing ? path : target;
}

bool isStream(const Path& path) {
    struct stat facts {};
    return stat(path.c_str(), &facts) == 0 && (S_ISCHR(facts.st_mode) || S_ISFIFO(facts.st_mode));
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
    const Draft draft(folderOf(target));
    const Descriptor file{open(draft.name(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666)};
    return file.number >= 0 && fill(file, bytes, target) && rename(draft.name(), target.c_str()) == 0;
}

/// Where the file system allows, the bytes go to a file with no name, of which even a killed process leaves nothing.
bool replace(const Path& target, std::string_view bytes) {
    if (const Descriptor file{open(folderOf(target).c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666)};
        file.number >= 0) {
        if (!fill(file, bytes, target)) return false;
        const std::string self = "/proc/self/fd/" + std::to_string(file.number);
        const Draft draft(folderOf(target));
        if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, draft.name(), AT_SYMLINK_FOLLOW) == 0)
            return rename(draft.name(), target.c_str()) == 0;
    }
    return replaceThroughDraft(target, bytes);
}

} // namespace

Status checkWritable(const Path& path) {
    if (isStream(path)) return Done{};
    const Path target = targetOf(path);
    std::error_code ignored;
    if (std::filesystem::is_directory(target, ignored)) {
        errno = EISDIR;
        return unwritable(path);
    }
    if (access(target.c_str(), W_OK) != 0 && errno != ENOENT) return unwritable(path);
    if (access(folderOf(target).c_str(), W_OK | X_OK) != 0) return unwritable(path);
    return Done{};
}

Status writeFile(const Path& path, std::string_view bytes) {
    if (Status allowed = checkWritable(path); !allowed) return allowed;
    if (!isStream(path)) return replace(targetOf(path), bytes) ? Status(Done{}) : unwritable(path);
    const Descriptor stream{open(path.c_str(), O_WRONLY | O_CLOEXEC)};
    return stream.number >= 0 && writeAll(stream.number, bytes) ? Status(Done{}) : unwritable(path);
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

Path installPrefix() {
    std::error_code failed;
    Path program = std::filesystem::read_symlink("/proc/self/exe", failed);
    if (failed) // A chroot may have no /proc.
        program = std::filesystem::canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN)), failed);
    return program.parent_path().parent_path();
}

Path dataPath(const Path& relative) {
    return installPrefix() / "share/marrow" / relative;
}

} // namespace marrow
