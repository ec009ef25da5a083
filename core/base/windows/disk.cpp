#include "core/base/platform.h"
#include "core/base/windows/handle.h"

#include <algorithm>
#include <atomic>
#include <shared_mutex>

namespace marrow::platform {
namespace {

constexpr DWORD sharedWithAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

std::shared_mutex drafting; ///< Held, shared, while a draft is on the disk.

HANDLE opened(const Path& path, DWORD access, DWORD how, DWORD flags = FILE_ATTRIBUTE_NORMAL) {
    return CreateFileW(path.c_str(), access, sharedWithAll, nullptr, how, flags, nullptr);
}

bool writeAll(const Handle& file, std::string_view bytes) {
    for (DWORD written = 0; file.value && !bytes.empty(); bytes.remove_prefix(written))
        if (!WriteFile(file.value, bytes.data(), std::min<size_t>(bytes.size(), 1 << 26), &written, nullptr))
            return false;
    return file.value;
}

Path draftBeside(const Path& target) {
    static std::atomic<int> serial{0};
    return target.parent_path() / (".marrow-" + std::to_string(GetCurrentProcessId()) + "-" + std::to_string(serial++));
}

BOOL WINAPI waitForDrafts(DWORD) {
    drafting.lock();
    return FALSE; // The next handler ends the process.
}

} // namespace

bool isStream(const Path& path) {
    std::error_code ignored;
    return std::filesystem::absolute(path, ignored).native().starts_with(LR"(\\.\)");
}

std::error_code writeToStream(const Path& path, std::string_view bytes) {
    const Handle stream(opened(path, GENERIC_WRITE, OPEN_EXISTING));
    return unless(writeAll(stream, bytes));
}

std::error_code whyUnwritable(const Path& target) {
    const Handle earlier(opened(target, GENERIC_WRITE, OPEN_EXISTING));
    if (!earlier.value && GetLastError() != ERROR_FILE_NOT_FOUND) return unless(false);
    const Handle trial(opened(draftBeside(target), GENERIC_WRITE, CREATE_NEW, FILE_FLAG_DELETE_ON_CLOSE));
    return unless(trial.value);
}

std::error_code replaceFile(const Path& target, std::string_view bytes) {
    const std::shared_lock lock(drafting);
    const Path draft = draftBeside(target);
    Handle file(opened(draft, GENERIC_WRITE, CREATE_ALWAYS));
    std::error_code failed = unless(writeAll(file, bytes) && FlushFileBuffers(file.value));
    file.close();
    if (!failed) // Unlike a move, replacing keeps the earlier file's permissions.
        failed = unless(identityOf(target) ? ReplaceFileW(target.c_str(), draft.c_str(), nullptr, 0, nullptr, nullptr)
                                           : MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING));
    DeleteFileW(draft.c_str());
    return failed;
}

std::optional<FileIdentity> identityOf(const Path& path) {
    const Handle file(opened(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS));
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!file.value || !GetFileInformationByHandle(file.value, &facts)) return std::nullopt;
    return FileIdentity{facts.dwVolumeSerialNumber, std::uint64_t{facts.nFileIndexHigh} << 32 | facts.nFileIndexLow};
}

Path programPath() {
    std::wstring name(32768, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), name.size()));
    return name;
}

} // namespace marrow::platform

void marrow::leaveNoDraftsOnSignals() {
    SetConsoleCtrlHandler(platform::waitForDrafts, TRUE);
}
