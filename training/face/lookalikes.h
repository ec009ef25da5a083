#pragma once

#include "training/face/heads.h"
#include "training/split.h"

namespace marrow::face {

/// What artists have made that is no face: helmets, blank heads, the backs of heads, belts and boots.
class Lookalikes {
public:
    explicit Lookalikes(const std::vector<RiggedCharacter>& characters);

    /// Its landmarks only say where to look.
    [[nodiscard]] Head any(Random& random) const;

private:
    struct Figure {
        TriangleMesh mesh;         ///< Upright, on the floor, and of height 1.
        std::vector<int> surfaces; ///< For each triangle, its material or else its mesh.
    };

    std::vector<Figure> all_, faceless_;
};

} // namespace marrow::face
