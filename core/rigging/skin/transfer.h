#pragma once

#include "core/model/scene.h"
#include "core/model/weights.h"
#include "core/rigging/skin/surface.h"
#include "core/rigging/skin/symmetry.h"

namespace marrow {

/// Carries weights from a SkinSurface to every vertex of its Scene.
class Transfer {
public:
    Transfer(const Scene& scene, const Shape& shape, const SkinSurface& surface);

    /// `solved` has a row per vertex of the surface. The result is mirrored wherever mesh and skeleton both are,
    /// gives Twist joints their share, and has `slots` influences a vertex. Mirroring would confuse the two sides of a
    /// cut.
    [[nodiscard]] Weights operator()(const Weights& solved, const Skeleton& skeleton, int slots,
                                     bool mayMirror = true) const;

private:
    std::vector<int> placeOf_; ///< For each vertex of the scene. Those that share a position share a place.
    std::vector<Vec3> places_;
    std::vector<Anchor> anchors_; ///< Per place.
    std::vector<Mirror> mirrors_; ///< Of the places.
    float size_;
};

} // namespace marrow
