#pragma once

#include "core/io/project.h"

namespace marrow::io {

[[nodiscard]] std::string encodeProject(const Project& project);
[[nodiscard]] Project decodeProject(std::string_view bytes); ///< Leaves through a Refusal.

/// As `firstFlaw`, but it also looks into the scene's arrays and the clips' keys.
[[nodiscard]] std::string firstFlawThroughout(const Rig& rig);

/// Refuses a rig that could not be read back.
void checkWritable(const Rig& rig);

} // namespace marrow::io
