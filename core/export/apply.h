#pragma once

#include "core/base/progress.h"
#include "core/export/preset.h"
#include "core/model/rig.h"

namespace marrow {

struct ApplyOptions {
    bool keepPose = false; ///< Move no vertex, whatever rest pose and placement the preset asks for.
    bool keepEnds = false; ///< Keep the standard end joints, even if the preset has none.
};

/// The rig as the preset's engine expects it: names, hierarchy, root, extra bones, axes and rest pose. It goes by the
/// joints' roles, and keeps them. Weights and clips follow, so a clip moves the character as it did. A creature gets
/// the root and the axes, and its roles as names. The influence limit is left to the caller.
/// Fails with Unsuitable, naming the bones, if the preset refuses a rig that lacks some.
[[nodiscard]] Result<Rig> withPreset(Rig rig, const Preset& preset, const ApplyOptions& options = {},
                                     const Progress& progress = {});

/// Only the preset's names, and the canonical order. Every bone keeps its parent, place and axes.
[[nodiscard]] Rig withPresetNames(Rig rig, const Preset& preset, const Progress& progress = {});

/// What each joint is called under the preset: the preset's name for its role, else its role, else its own name.
/// No two are the same.
[[nodiscard]] std::vector<std::string> presetJointNames(const Rig& rig, const Preset& preset);

} // namespace marrow
