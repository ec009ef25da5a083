#pragma once

#include "core/model/rig.h"

namespace marrow {

/// Display colours (sRGB, 0 to 1), one for each vertex of a scene.
using VertexColours = std::shared_ptr<const std::vector<Vec3>>;

/// What a panel adds to the viewport. Each part may be empty.
struct Overlay {
    Skeleton ghosts;       ///< Drawn faintly, in the character's space. A joint of the same name is tied to each.
    VertexColours colours; ///< In place of the character's materials.
    /// A second character, which the viewport scales to the first and stands beside it.
    std::shared_ptr<const Rig> companion;
    VertexColours companionColours;
    int cut = -1; ///< The one of the rig's cuts that stands out.
};

/// The colour-blind-safe heat scale, from 0 (dark violet) to 1 (yellow).
[[nodiscard]] Vec3 heatColour(float amount);

/// A colour for a joint or a region, well apart from those of nearby numbers.
[[nodiscard]] Vec3 distinctColour(int index);

struct Part;
/// Flesh is a skin tone on the trunk, and cool on the left and warm on the right limbs. Each other kind has one hue.
[[nodiscard]] Vec3 colourOf(const Part& part);

/// Whether the rig's parts say more than that it is all flesh.
[[nodiscard]] bool showsParts(const Rig& rig);

} // namespace marrow
