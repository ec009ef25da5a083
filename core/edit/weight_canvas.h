#pragma once

#include "core/edit/paint_surface.h"
#include "core/model/rig.h"

namespace marrow {

/// Any number of influences, in any order.
using WeightRow = std::vector<Influence>;

/// Adds to the joint's entry, or makes one.
void accumulate(WeightRow& row, int joint, float weight);

/// The blend of the weights at the corners of the point's triangle.
[[nodiscard]] WeightRow weightsOn(const TriangleMesh& mesh, const Weights& weights, const SurfacePoint& point);

/// A rig's weights while they are being edited by hand. Locked joints keep theirs, the nodes outside `mask` do not
/// change, and whatever changes is marked as painted.
class WeightCanvas {
public:
    WeightCanvas(const Rig& rig, const PaintSurface& surface, VertexMask mask = {});

    /// Whether the joint carries weight and is not locked.
    [[nodiscard]] bool accepts(int joint) const;
    [[nodiscard]] bool covers(int node) const { return mask_.empty() || mask_[surface_.verticesOf(node)[0]]; }
    [[nodiscard]] const Weights& weights() const { return weights_; }
    [[nodiscard]] std::span<const Influence> at(int node) const { return weights_.of(surface_.verticesOf(node)[0]); }
    [[nodiscard]] float at(int node, int joint) const { return weights_.of(surface_.verticesOf(node)[0], joint); }

    /// Gives `joint` that weight at the node. The others make room in proportion.
    void set(int node, int joint, float weight);
    /// Fills the room and the slots that the locked joints leave with the strongest other entries of `row`.
    void set(int node, WeightRow row);

    void moveInto(Rig& rig);

private:
    [[nodiscard]] int neighbourOf(int joint) const;

    const Skeleton& skeleton_;
    const PaintSurface& surface_;
    VertexMask mask_;
    Weights weights_;
    std::vector<std::uint8_t> painted_;
    std::vector<bool> locked_;
};

} // namespace marrow
