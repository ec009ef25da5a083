#pragma once

#include "core/geometry/sampling.h"
#include "core/neural/backend.h"

/// How the parts network is shown a surface. Training and inference share all of it.
namespace marrow {

/// The surface around a sample.
struct Surroundings {
    float thickness = 0, clearance = 0; ///< The radii of the largest empty balls that touch it from within and without.
    /// At two scales: how much surface there is, how far its normals agree, and how far it rises above the sample.
    std::array<float, 2> crowding{}, agreement{}, rise{};
};

/// Samples of an upright character, in the body's view.
struct Evidence {
    SurfaceSamples samples;
    std::vector<int> pieces; ///< The loose piece that each lies on, by any numbers from 0.
    std::vector<Surroundings> surroundings;
};

/// The surroundings of all the samples, judged from as many of them as the network looks at.
[[nodiscard]] std::vector<Surroundings> surroundingsOf(const SurfaceSamples& samples);

/// Adds one look to the network's inputs: at the samples from `first` on, wrapping round, with any of them as
/// the `queries` to be labelled.
void addLook(neural::Arrays& batch, const Evidence& evidence, int first, std::span<const int> queries);

} // namespace marrow
