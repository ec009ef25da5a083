#pragma once

#include "core/base/math.h"
#include "core/base/progress.h"
#include "core/base/result.h"

#include <optional>
#include <vector>

namespace marrow {

class Networks;

/// Weighted points. The first three features of each are its position.
struct Cloud {
    int dimensions = 3;
    std::vector<float> features; ///< Point by point.
    std::vector<float> masses;   ///< Positive, and summing to 1.

    [[nodiscard]] int size() const { return countOf(masses); }
    [[nodiscard]] const float* point(int index) const { return &features[static_cast<size_t>(index) * dimensions]; }
};

struct SinkhornOptions {
    float blur = 0.01f;         ///< A length: the square root of the entropic regularisation.
    std::optional<float> reach; ///< If set, mass is left behind rather than carried much farther than this.
    float tolerance = 0.01f;    ///< Stop once this share of the mass, or less, is in the wrong place.
    int maxIterations = 100;    ///< At the final blur.
};

/// A transport plan, held as its potentials: point i sends to point j the product of their masses and
/// exp((from[i] + to[j] - squared distance) / blur^2).
struct Transport {
    std::vector<float> from, to;
    float blur = 0;
};

/// Entropic optimal transport for the squared distance (Cuturi 2013), in the log domain and from coarse to fine
/// (Schmitzer 2019). Memory grows with the sum of the clouds' sizes. Neither cloud may be empty.
[[nodiscard]] Result<Transport> solveTransport(const Cloud& from, const Cloud& to, const SinkhornOptions& options = {},
                                               const Progress& progress = {});

/// The same on a GPU, if the networks run on one.
[[nodiscard]] Result<Transport> solveTransport(Networks& networks, const Cloud& from, const Cloud& to,
                                               const SinkhornOptions& options, const Progress& progress = {});

/// The same on LibTorch, on the networks' device, whichever that is.
[[nodiscard]] Result<Transport> solveTransportOnTorch(Networks& networks, const Cloud& from, const Cloud& to,
                                                      const SinkhornOptions& options);

/// The plan from a cloud to itself. It shows the inward pull that blur alone causes (Feydy et al. 2019).
[[nodiscard]] Transport selfTransport(const Cloud& cloud, const SinkhornOptions& options);

struct Destination {
    Vec3 position{0, 0, 0}; ///< The mean of where the point's mass goes.
    float share = 0;        ///< How much of its mass is carried: 1 unless the plan has a reach.
};

/// The barycentric map: one destination for each point of `from`.
[[nodiscard]] std::vector<Destination> destinations(const Cloud& from, const Cloud& to, const Transport& transport);

} // namespace marrow
