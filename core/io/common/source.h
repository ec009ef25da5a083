#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/io/common/budget.h"

#include <map>
#include <set>

namespace marrow::io {

class Archive;

/// Where a model's references may lead, and where they have led.
struct Sidecars {
    std::vector<Path> allowed;        ///< Folders besides the model's own.
    std::shared_ptr<Archive> archive; ///< The zip that holds the model, if one does. References then stay inside it.
    std::set<Path> opened, withheld;
    std::map<Path, std::map<std::string, Path>> listings; ///< Each folder searched, by its names in lower case.
};

/// A file that is being read.
struct Source {
    Path path;
    std::string bytes;
    Progress progress;
    Budget budget;
    Sidecars sidecars;
};

} // namespace marrow::io
