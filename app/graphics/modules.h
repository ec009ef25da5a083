#pragma once

#include "ui/render/picture.h"

/// Whatever needs Qt is in a module of its own, so that the other commands start without loading it.
namespace marrow::cli {

using WindowEntry = int (*)(int argc, char** argv, const Path& file);
using PictureEntry = Status (*)(const Rig& rig, const PictureOptions& options, const Path& png);

/// Loads lib/marrow/NAME.so for good, and returns the address of its `marrowEntry`.
[[nodiscard]] Result<const void*> loadModule(const std::string& name);

} // namespace marrow::cli
