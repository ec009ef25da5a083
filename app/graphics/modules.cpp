#include "app/graphics/modules.h"

#include <dlfcn.h>

namespace marrow::cli {

Result<const void*> loadModule(const std::string& name) {
    const Path file = installPrefix() / "lib/marrow" / (name + ".so");
    void* module = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (const void* entry = module ? dlsym(module, "marrowEntry") : nullptr) return entry;
    return Error{Problem::Unreadable,
                 Message{"Part of Marrow could not be loaded (%1). Check that it is fully installed."}.arg(dlerror())};
}

} // namespace marrow::cli
