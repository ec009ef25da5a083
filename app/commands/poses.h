#pragma once

#include "app/commands/common.h"

namespace marrow::cli {

/// What --pose, --clip and --time ask for.
struct PoseRequest {
    std::string named = "rest";    ///< Passes `isPoseName`.
    std::vector<NamedPoint> turns; ///< Degrees about a joint's own X, then Y, then Z axis, on top of all else.
    std::string clip;              ///< One of the rig's by name or number, a built-in one, or a file.
    std::optional<float> seconds;
};

[[nodiscard]] bool isPoseName(std::string_view word);

/// `expression`, if given, gets the clip's morph weights.
[[nodiscard]] Result<Pose> poseFor(Networks& networks, const Rig& rig, const PoseRequest& request,
                                   const Progress& progress, MorphWeights* expression = nullptr);

/// A joint by its name, or else by its role.
[[nodiscard]] Result<int> jointNamed(Networks& networks, const Rig& rig, const std::string& name,
                                     const Progress& progress);

} // namespace marrow::cli
