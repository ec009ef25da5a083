#include "core/base/files.h"

#include <atomic>
#include <cerrno>
#include <fcntl.h>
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

} // namespace

Result<std::string> readFile(const Path& path) {
    const auto failure = [&] {
        return Error{Problem::Unreadable, Message::tr("%1 cannot be read (%2). Check its name and permissions.")
                                              .arg(path.string())
                                              .arg(systemReason())};
    };
    const Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
    struct stat facts {};
    if (file.number < 0 || fstat(file.number, &facts) != 0) return failure();
    if (!S_ISREG(facts.st_mode))
        return Error{Problem::Unreadable, Message::tr("%1 is a folder or a device. Choose a file.").arg(path.string())};
    std::string bytes(facts.st_size, '\0');
    size_t filled = 0;
    while (filled < bytes.size()) {
        const ssize_t count = read(file.number, bytes.data() + filled, bytes.size() - filled);
        if (count < 0 && errno != EINTR) return failure();
        if (count == 0) bytes.resize(filled);
        if (count > 0) filled += count;
    }
    return bytes;
}

Status writeFile(const Path& path, std::string_view bytes) {
    static std::atomic<int> serial{0};
    const Path draft = path.parent_path() / (".marrow-" + std::to_string(getpid()) + "-" + std::to_string(serial++));
    const Descriptor file{open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666)};
    if (file.number >= 0 && writeAll(file.number, bytes) && fdatasync(file.number) == 0 &&
        rename(draft.c_str(), path.c_str()) == 0)
        return Done{};
    const std::string reason = systemReason();
    unlink(draft.c_str());
    return Error{Problem::Unwritable,
                 Message::tr("%1 cannot be written (%2). Choose a folder that exists, is writable and has room.")
                     .arg(path.string())
                     .arg(reason)};
}

Path installPrefix() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path().parent_path();
}

Path dataPath(const Path& relative) {
    return installPrefix() / "share/marrow" / relative;
}

} // namespace marrow
