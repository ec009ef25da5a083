#include "core/base/reading.h"

#include <algorithm>
#include <cstdio>
#include <fcntl.h>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <sys/stat.h>

namespace marrow {
namespace {

using Identity = std::pair<dev_t, ino_t>;

std::mutex filesReadTurn;
std::set<Identity> filesRead;

std::optional<Identity> identityOf(const Path& path) {
    struct stat facts {};
    if (stat(path.c_str(), &facts) != 0) return std::nullopt;
    return Identity{facts.st_dev, facts.st_ino};
}

} // namespace

bool wasRead(const Path& path) {
    const auto identity = identityOf(path);
    const std::lock_guard lock(filesReadTurn);
    return identity && filesRead.contains(*identity);
}

void noteAsRead(const Path& path) {
    const auto identity = identityOf(path);
    const std::lock_guard lock(filesReadTurn);
    if (identity) filesRead.insert(*identity);
}

Result<std::string> peekFile(const Path& path, size_t most) {
    const auto failure = [&] {
        return Error{Problem::Unreadable, Message::tr("%1 cannot be read (%2). Check its name and permissions.")
                                              .arg(path.string())
                                              .arg(std::generic_category().message(errno))};
    };
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK); // A pipe would wait for its writer.
    if (descriptor < 0) return failure();
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(fdopen(descriptor, "rb"), std::fclose);
    struct stat facts {};
    if (!file || fstat(descriptor, &facts) != 0) return failure();
    if (!S_ISREG(facts.st_mode))
        return Error{Problem::Unreadable, Message::tr("%1 is a folder or a device. Choose a file.").arg(path.string())};
    std::string bytes(std::min<size_t>(facts.st_size, most), '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (std::ferror(file.get())) return failure();
    return bytes;
}

Result<std::string> readFile(const Path& path) {
    noteAsRead(path);
    return peekFile(path);
}

} // namespace marrow
