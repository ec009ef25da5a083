#pragma once

#include "core/neural/networks.h"
#include "training/face/portrait.h"

namespace marrow::face {

struct PortraitScore {
    float eyeError = 0, mouthError = 0; ///< Medians of a portrait's mean, in % of the gap between the eyes.
    float missed = 0, imagined = 0;     ///< The shares of eyes and mouths that are not seen, and of those falsely seen.
};

[[nodiscard]] Result<PortraitScore> scorePortraits(Networks& networks, const std::vector<Portrait>& portraits);

} // namespace marrow::face
