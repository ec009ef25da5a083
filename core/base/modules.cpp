#include "core/base/modules.h"

#include "core/base/platform.h"

namespace marrow {

Result<void*> moduleSymbol(const Path& file, const char* symbol) {
    std::string reason;
    if (void* address = platform::librarySymbol(installPrefix() / "lib/marrow" / file, symbol, reason)) return address;
    return Error{
        Problem::NoDevice,
        Message::tr("Part of Marrow cannot be loaded (%1). Free some memory, or install Marrow again.").arg(reason)};
}

void* systemSymbol(const char* library, const char* symbol) {
    std::string reason;
    return platform::librarySymbol(library, symbol, reason);
}

} // namespace marrow
