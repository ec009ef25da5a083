#pragma once

#include "core/io/common/source.h"
#include "core/model/scene.h"

#include <optional>

namespace marrow::io {

struct Sidecar {
    Path path;
    std::string bytes;
};

/// The file that the model calls `reference`: by that path, or by its last parts beside the model or in a folder of
/// textures. Either kind of slash and any letter case will do. `from` is the sidecar that holds the reference, if the
/// model does not. Only the model's own folders and the allowed ones are reached, also through links; a file elsewhere
/// stays unopened and is noted as withheld.
[[nodiscard]] std::optional<Sidecar> readSidecar(Source& source, std::string_view reference, const Path& from = {});

/// For a sidecar that the model cannot do without.
[[noreturn]] void refuseMissing(const Source& source, std::string_view reference);

/// Names the files that were withheld, if any were.
void warnOfWithheld(const Source& source);

/// The last part of a path that was written on any system.
[[nodiscard]] std::string fileNameOf(std::string_view reference);

/// The image that `reference` names. Its bytes are empty if `readSidecar` gives no such file or the file is no image.
[[nodiscard]] Image loadImage(Source& source, std::string_view reference, const Path& from = {});

[[nodiscard]] Image embeddedImage(std::string name, std::string bytes);

} // namespace marrow::io
