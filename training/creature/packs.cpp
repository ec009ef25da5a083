#include "training/creature/packs.h"

#include "core/io/read.h"
#include "core/model/scene_shape.h"

namespace marrow::creature {

Result<LoadedCreature> loadCreature(const Path& path, const ShapeOptions& options) {
    auto rig = readRig(path);
    if (!rig) return rig.error();
    auto shape = buildShape(*rig->scene, options);
    if (!shape) return shape.error();
    return LoadedCreature{std::move(*rig), std::move(*shape)};
}

} // namespace marrow::creature
