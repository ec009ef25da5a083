#include "core/base/system.h"

#include "core/base/memory.h"
#include "core/base/platform.h"
#include "core/base/windows/handle.h"

#include <cstdlib>
#include <shellapi.h>

namespace marrow {

std::vector<std::string> commandLine(int, char**) {
    SetConsoleOutputCP(CP_UTF8);
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int word = 1; word < count; ++word) {
        const std::u8string text = Path(wide[word]).u8string();
        words.emplace_back(text.begin(), text.end());
    }
    LocalFree(wide);
    return words;
}

std::optional<int> terminalColumns() {
    HANDLE terminal = GetStdHandle(STD_ERROR_HANDLE);
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    DWORD mode = 0;
    if (!GetConsoleScreenBufferInfo(terminal, &screen) || !GetConsoleMode(terminal, &mode) ||
        !SetConsoleMode(terminal, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING))
        return std::nullopt;
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

bool hasDesktop() {
    return GetSystemMetrics(SM_CMONITORS) > 0;
}

bool setEnvironmentDefault(const char* name, const char* value) {
    return std::getenv(name) || _putenv_s(name, value) == 0;
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

// Windows has no `ulimit`, and its one heap is not tuned.
bool memoryIsLimited() {
    return false;
}
bool hasRoomFor(size_t, size_t) {
    return true;
}
void shareOneHeap() {}
void keepFreedMemory() {}

void* platform::librarySymbol(const Path& library, const char* symbol, std::string& reason) {
    const HMODULE module =
        LoadLibraryExW(Path(library).make_preferred().c_str(), nullptr,
                       library.is_absolute() ? LOAD_WITH_ALTERED_SEARCH_PATH : LOAD_LIBRARY_SEARCH_SYSTEM32);
    void* address = module ? reinterpret_cast<void*>(GetProcAddress(module, symbol)) : nullptr;
    if (!address) reason = unless(false).message();
    return address;
}

} // namespace marrow
