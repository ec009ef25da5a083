#pragma once

#include "training/humanoid/makehuman.h"
#include "training/split.h"

namespace marrow::humanoid {

/// All the training data from which people, and the creatures that are none, are drawn.
struct Sourcebook {
    MakeHuman makeHuman;
    std::vector<RiggedCharacter> humanoids;
    std::vector<TriangleMesh> creatures;
};

[[nodiscard]] Result<Sourcebook> readSourcebook(const Path& data);

} // namespace marrow::humanoid
