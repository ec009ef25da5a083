#include "core/base/modules.h"

#include <dlfcn.h>

namespace marrow {

Result<void*> moduleSymbol(const Path& file, const char* symbol) {
    void* module = dlopen((installPrefix() / "lib/marrow" / file).c_str(), RTLD_LAZY | RTLD_LOCAL);
    if (void* address = module ? dlsym(module, symbol) : nullptr) return address;
    return Error{
        Problem::NoDevice,
        Message::tr("Part of Marrow cannot be loaded (%1). Free some memory, or install Marrow again.").arg(dlerror())};
}

} // namespace marrow
