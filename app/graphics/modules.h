#pragma once

#include "core/base/export.h"
#include "ui/render/picture.h"

/// Whatever needs Qt is in a module of its own, so that the other commands start without loading it. Each exports
/// `marrowEntry`, a variable of one of these types.
namespace marrow::cli {

using WindowEntry = int (*)(int argc, char** argv, const Path& file);
using PictureEntry = Status (*)(const Rig& rig, const PictureOptions& options, const Path& png);

} // namespace marrow::cli
