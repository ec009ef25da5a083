#include "app/commands/commands.h"
#include "app/graphics/modules.h"
#include "core/base/modules.h"

namespace marrow::cli {

Result<int> openWindow(char** argv, const Path& file) {
    const auto isSet = [](const char* name) { return std::getenv(name) && *std::getenv(name); };
    if (!isSet("DISPLAY") && !isSet("WAYLAND_DISPLAY") && !isSet("QT_QPA_PLATFORM"))
        return Error{Problem::NoDevice,
                     {"There is no display for the window. Run it on a desktop, or see 'marrow --help' for commands."}};
    const auto entry = moduleSymbol("window.so", "marrowEntry");
    if (!entry) return entry.error();
    return (*static_cast<const WindowEntry*>(*entry))(1, argv, file);
}

} // namespace marrow::cli
