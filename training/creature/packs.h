#pragma once

#include "core/base/files.h"
#include "core/geometry/shape.h"
#include "core/model/rig.h"

namespace marrow::creature {

enum class CreatureSplit {
    Training,
    ShapesOnly, ///< For training, but its skeleton is no model to follow.
    Validation,
    Scan,
};

/// A creature among the character data.
struct CreatureFile {
    Path path;
    CreatureSplit split = CreatureSplit::Training;
    Mat3 upright = Mat3::Identity(); ///< From the manifest's axes.
};

/// Every creature in `data`/characters/manifest.csv, each once. Whole packs are kept for validation.
[[nodiscard]] Result<std::vector<CreatureFile>> creatureFiles(const Path& data);

struct LoadedCreature {
    Rig rig;
    Shape shape;
};
[[nodiscard]] Result<LoadedCreature> loadCreature(const Path& path, const ShapeOptions& options = {});

} // namespace marrow::creature
