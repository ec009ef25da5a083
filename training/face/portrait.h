#pragma once

#include "core/neural/backend.h"
#include "training/face/heads.h"

namespace marrow::face {

/// One sample for the network.
struct Portrait {
    std::vector<float> picture;
    std::vector<float> landmarks, sure; ///< In cells, and the weight of each.
    bool eyes = false, mouth = false;
    float eyeGap = 1; ///< Between their centres, in cells.
};

/// The head as a caricature, with gear and paint, from a random place. Some come out as blurred as a scan.
[[nodiscard]] Portrait portraitOf(Head head, Random& random);

void addToBatch(neural::Arrays& batch, const Portrait& portrait);

} // namespace marrow::face
