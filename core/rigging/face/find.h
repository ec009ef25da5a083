#pragma once

#include "core/rigging/face/bust.h"

namespace marrow {
class Networks;
}

namespace marrow::face {

/// The network's view of a face. It is a guess if it has neither eyes nor a mouth.
struct Sighting {
    Landmarks landmarks{};     ///< In the upright space.
    float eyes = 0, mouth = 0; ///< How likely each is to be there.
};

/// Looks for a face on the rig's head from several distances, and then closely. `upright` stands the rig +Y up and
/// facing +Z.
[[nodiscard]] Result<Sighting> sightFace(Networks& networks, const Rig& rig, const Quat& upright, Palette& palette);

/// `usual` landmarks, at the size of the rig's head and laid on its front. In the upright space.
[[nodiscard]] Landmarks guessedLandmarks(const Rig& rig, const Quat& upright, const Landmarks& usual);

} // namespace marrow::face
