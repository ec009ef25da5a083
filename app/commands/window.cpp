#include "app/commands/commands.h"
#include "app/graphics/modules.h"
#include "core/base/modules.h"
#include "core/base/system.h"

namespace marrow::cli {

Result<int> openWindow(char** argv, const Path& file) {
    const char* platform = std::getenv("QT_QPA_PLATFORM");
    if (!hasDesktop() && !(platform && *platform))
        return Error{Problem::NoDevice,
                     {"There is no display for the window. Run it on a desktop, or see 'marrow --help' for commands."}};
    const auto entry = moduleSymbol("window.so", "marrowEntry");
    if (!entry) return entry.error();
    return (*static_cast<const WindowEntry*>(*entry))(1, argv, file);
}

} // namespace marrow::cli
