#pragma once

#include "core/base/files.h"
#include "core/model/scene.h"

#include <optional>

namespace marrow::io {

/// The file that the model at `model` calls `reference`: by that path, or by its last parts beside the model or in a
/// folder of textures. Either kind of slash and any letter case will do.
[[nodiscard]] std::optional<Path> findSidecar(const Path& model, std::string_view reference);

/// The last part of a path that was written on any system.
[[nodiscard]] std::string fileNameOf(std::string_view reference);

/// The image that `reference` names. Its bytes are empty if there is no such file or the file is no image.
[[nodiscard]] Image loadImage(const Path& model, std::string_view reference);

[[nodiscard]] Image embeddedImage(std::string name, std::string bytes);

} // namespace marrow::io
