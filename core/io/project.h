#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/model/rig.h"

#include <map>

namespace marrow {

/// What a `.marrow` file holds. `readRig` and `writeRig` read and write one that has only a rig.
struct Project {
    Rig rig;
    std::map<std::string, std::string> extras; ///< Named bytes that the window keeps with it, such as its settings.
};

[[nodiscard]] Result<Project> readProject(const Path& path);
[[nodiscard]] Status writeProject(const Project& project, const Path& path); ///< Whole or not at all.

} // namespace marrow
