#include "core/base/files.h"

#include "core/base/platform.h"

namespace marrow {
namespace {

Status written(const Path& path, std::error_code failed) {
    if (!failed) return Done{};
    return Error{Problem::Unwritable,
                 Message::tr("%1 cannot be written (%2). Choose a folder that exists, is writable and has room.")
                     .arg(path.string())
                     .arg(failed.message())};
}

/// The file that writing to `path` replaces: the one at the end of any links.
Path targetOf(const Path& path) {
    std::error_code missing;
    const Path target = std::filesystem::canonical(path, missing);
    return missing ? std::filesystem::absolute(path, missing) : target;
}

} // namespace

Status checkWritable(const Path& path) {
    if (platform::isStream(path)) return Done{};
    const Path target = targetOf(path);
    std::error_code ignored;
    return written(path, std::filesystem::is_directory(target, ignored) ? make_error_code(std::errc::is_a_directory)
                                                                        : platform::whyUnwritable(target));
}

Status writeFile(const Path& path, std::string_view bytes) {
    if (Status allowed = checkWritable(path); !allowed) return allowed;
    return written(path, platform::isStream(path) ? platform::writeToStream(path, bytes)
                                                  : platform::replaceFile(targetOf(path), bytes));
}

Path installPrefix() {
    return platform::programPath().parent_path().parent_path();
}

Path dataPath(const Path& relative) {
    return installPrefix() / "share/marrow" / relative;
}

} // namespace marrow
