#pragma once

#include "core/rigging/face/transfer.h"

namespace marrow::face {

/// What a mouth lacks inside, in face space.
struct InnerMouth {
    Mesh mesh;
    std::vector<Material> materials;
    std::vector<Tie> ties;     ///< For each vertex.
    std::vector<Organ> organs; ///< Likewise. The lining is skin.
};

/// A lining from the lips to the throat if the anatomy has no cavity, and gums, teeth and a tongue if it has no teeth.
[[nodiscard]] InnerMouth innerMouthOf(const Anatomy& anatomy, const Transfer& transfer);

} // namespace marrow::face
