#pragma once

#include "training/humanoid/puppet.h"
#include "training/split.h"

namespace marrow::humanoid {

/// The humanoids of one side of the split, with roles. Those of the packs come from the data's joint map, and their
/// fingers' from their names. The artists' are model-labelled, and one whose labels make no standing figure is left
/// out.
[[nodiscard]] Result<std::vector<RiggedCharacter>> readHumanoids(const Path& data, Split split,
                                                                 std::optional<Collection> collection = {});

/// A pack's humanoid on the standard skeleton. Joints that it lacks are guessed, and carry no label.
[[nodiscard]] Puppet puppetOf(const Rig& rig);

} // namespace marrow::humanoid
