#pragma once

#include "core/skeleton/skeleton.h"
#include "core/skin/weights.h"
#include "core/volume/shape.h"

namespace marrow {

/// A character as style transfer sees it: points through its volume, each shared among the bones of a guide.
struct Body {
    Skeleton guide;            ///< The skeleton that Marrow itself finds: located, or template-free.
    std::vector<Vec3> points;  ///< First those on the outer surface, then those inside.
    std::vector<Vec3> normals; ///< Outward, for the surface points alone.
    Weights parts;             ///< For each point, the guide's joints that move it.

    [[nodiscard]] Box bounds() const { return boundsOf(points); }
    /// The longest side, by which every tolerance is scaled.
    [[nodiscard]] float size() const { return bounds().sizes().maxCoeff(); }
};

/// Samples `shape` and skins the samples to `guide`, which needs a joint that carries weight.
[[nodiscard]] Body sampleBody(const Shape& shape, const Skeleton& guide);

/// The parts of any other `points`, from the samples near each.
[[nodiscard]] Weights partsAt(const Body& body, std::span<const Vec3> points);

/// Masses that sum to 1 and give every bone the same share of it (Algorithm 1 of Lefèvre et al.).
[[nodiscard]] std::vector<float> equalBoneMasses(const Weights& parts, int jointCount);

} // namespace marrow
