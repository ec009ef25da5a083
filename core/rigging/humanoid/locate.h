#pragma once

#include "core/geometry/shape.h"
#include "core/model/skeleton.h"

namespace marrow {

class Networks;
struct PartialBody;

/// A joint that the user has placed.
struct Pin {
    std::string role;
    Vec3 position{0, 0, 0};
};

struct LocateOptions {
    bool fingers = true;
    std::vector<Pin> pins;    ///< Held exactly; the joints near them are solved to suit.
    bool respaceSpine = true; ///< False keeps MakeHuman's spacing, for comparing with its rigs.
    /// If the body lacks limbs: what is known of it, in the shape's space. Its absent joints become controls.
    const PartialBody* partial = nullptr;
};

struct Located {
    Skeleton skeleton;  ///< The standard humanoid, less the fingers that the mesh lacks.
    float likeness = 0; ///< From 0 to 1: how surely the shape is a humanoid.
};

/// Places the standard humanoid's joints in a shape that stands roughly +Y up and faces +Z, at any size and position.
[[nodiscard]] Result<Located> locateHumanoid(Networks& networks, const Shape& shape, const LocateOptions& options = {},
                                             const Progress& progress = {});

} // namespace marrow
