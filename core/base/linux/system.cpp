#include "core/base/system.h"

#include "core/base/platform.h"

#include <cstdlib>
#include <dlfcn.h>
#include <malloc.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace marrow {
namespace {

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

} // namespace

std::vector<std::string> commandLine(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

std::optional<int> terminalColumns() {
    if (!isatty(STDERR_FILENO) || variable("TERM") == "dumb") return std::nullopt;
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

bool hasDesktop() {
    return !variable("DISPLAY").empty() || !variable("WAYLAND_DISPLAY").empty();
}

bool setEnvironmentDefault(const char* name, const char* value) {
    return setenv(name, value, 0) == 0;
}

void lowerThreadPriority() {
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 2); // On Linux, each thread has its own.
}

void keepFreedMemory() {
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
}

void* platform::librarySymbol(const Path& library, const char* symbol, std::string& reason) {
    void* module = dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* address = module ? dlsym(module, symbol) : nullptr;
    if (!address) reason = dlerror();
    return address;
}

} // namespace marrow
