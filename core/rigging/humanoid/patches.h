#pragma once

#include "core/geometry/sampling.h"
#include "core/neural/networks.h"
#include "core/neural/patch_layout.h"

#include <functional>

namespace marrow {

/// Up to `count` of the samples, from `first` on and wrapping round, moved by a similarity that may mirror.
[[nodiscard]] SurfaceSamples movedSubset(const SurfaceSamples& samples, int first, int count, const Affine& by);

/// Adds a cloud, which is not empty and lies within about the unit ball, to a patch network's inputs.
/// Returns the sample at the centre of each patch.
std::vector<int> addPatches(neural::Arrays& batch, const SurfaceSamples& cloud, const neural::PatchLayout& layout);

/// One look of a network at a cloud.
struct Sighting {
    std::vector<Vec3> joints;  ///< In the samples' space.
    std::vector<float> errors; ///< The error that the network expects of each, in the same units.
    std::vector<float> traits; ///< Logits.
};

using Sightings = std::vector<Sighting>;

/// A patch network's outputs for a batch with one cloud in each of the views.
[[nodiscard]] Sightings sightingsIn(const neural::Arrays& outputs, std::span<const Affine> views,
                                    const neural::PatchLayout& layout);

/// Adds further inputs for one look, given its number.
using Briefing = std::function<void(neural::Arrays& inputs, int look)>;

/// Runs a patch network once per view, each time on another subset of the samples. A view maps them into the unit ball.
[[nodiscard]] Result<Sightings> sight(Networks& networks, const SurfaceSamples& samples, std::span<const Affine> views,
                                      const neural::PatchLayout& layout, const Briefing& brief = {});

/// The looks' mean, with less say for a look that doubts itself. Disagreement adds to the expected errors.
[[nodiscard]] Sighting consensus(std::span<const Sighting> looks);

[[nodiscard]] inline float sigmoid(float logit) {
    return 1 / (1 + std::exp(-logit));
}

} // namespace marrow
