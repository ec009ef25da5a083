#pragma once

#include "core/base/files.h"
#include "core/model/rig.h"
#include "training/humanoid/puppet.h"

namespace marrow::humanoid {

/// Files of one pack share a body and a skeleton, so the split is by pack.
enum class Split { Training, Realistic, Stylised };

/// An artist's character. A humanoid's joints have the roles of the data's joint map, and its fingers those of their
/// names.
struct PackCharacter {
    std::string name;
    Split split = Split::Training;
    Rig rig;
};

/// The characters in `characters/humanoid`: those for training, or else those for validation.
[[nodiscard]] Result<std::vector<PackCharacter>> readHumanoidPacks(const Path& data, bool training);
[[nodiscard]] Result<std::vector<PackCharacter>> readCreaturePacks(const Path& data, bool training);

/// A pack's humanoid on the standard skeleton. Joints that it lacks are guessed, and carry no label.
[[nodiscard]] Puppet puppetOf(const Rig& rig);

} // namespace marrow::humanoid
