#include "core/base/reading.h"

#include "core/base/platform.h"

#include <algorithm>
#include <fstream>
#include <mutex>
#include <set>

namespace marrow {
namespace {

std::mutex filesReadTurn;
std::set<platform::FileIdentity> filesRead;

} // namespace

bool wasRead(const Path& path) {
    const auto identity = platform::identityOf(path);
    const std::lock_guard lock(filesReadTurn);
    return identity && filesRead.contains(*identity);
}

void noteAsRead(const Path& path) {
    const auto identity = platform::identityOf(path);
    const std::lock_guard lock(filesReadTurn);
    if (identity) filesRead.insert(*identity);
}

Result<std::string> peekFile(const Path& path, size_t most) {
    const auto failure = [&](std::error_code reason) {
        return Error{Problem::Unreadable, Message::tr("%1 cannot be read (%2). Check its name and permissions.")
                                              .arg(path.string())
                                              .arg(reason.message())};
    };
    std::error_code failed;
    if (!std::filesystem::is_regular_file(path, failed) && !failed) // Opening a pipe would wait for its writer.
        return Error{Problem::Unreadable, Message::tr("%1 is a folder or a device. Choose a file.").arg(path.string())};
    const std::uintmax_t size = std::filesystem::file_size(path, failed);
    if (failed) return failure(failed);
    std::ifstream file(path, std::ios::binary);
    if (!file) return failure({errno, std::generic_category()});
    std::string bytes(std::min<std::uintmax_t>(size, most), '\0');
    bytes.resize(file.read(bytes.data(), std::ssize(bytes)).gcount());
    if (file.bad()) return failure({errno, std::generic_category()});
    return bytes;
}

Result<std::string> readFile(const Path& path) {
    noteAsRead(path);
    return peekFile(path);
}

} // namespace marrow
