#pragma once

#include "core/base/random.h"
#include "core/rigging/label/features.h"

#include <optional>

namespace marrow::label {

/// A skeleton whose joints' parts are known. It stands +Y up and faces +Z.
struct Sample {
    Skeleton skeleton;                      ///< Its kinds say which joints would carry weight.
    std::vector<std::optional<Part>> parts; ///< Empty where it is not known.
    std::vector<Flesh> flesh;               ///< For a real creature; otherwise empty.
    bool humanoid = false;

    /// Returns the new joint. Controls and ends carry no weight.
    int add(Part part, int parent, const Vec3& position);
};

/// A made-up humanoid rig, in any of the proportions, poses and hierarchies that artists use.
[[nodiscard]] Sample generateHumanoidSample(Random& random);

/// One of the made-up creatures, rigged with an artist's habits.
[[nodiscard]] Sample generateCreatureSample(Random& random);

/// Stretched and jittered, perhaps with end joints added or taken away, and perhaps with a root.
[[nodiscard]] Sample varied(Sample sample, Random& random);

/// Calls `build(side)` for the left (1) and the right (-1) with the same random numbers.
template <class Build>
void onBothSides(Random& random, const Build& build) {
    const Random start = random;
    build(1.0f);
    random = start;
    build(-1.0f);
}

} // namespace marrow::label
