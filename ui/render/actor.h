#pragma once

#include "ui/render/gpu.h"
#include "ui/render/view.h"

#include <optional>

namespace Qt3DRender {
class QRenderState;
}

namespace marrow {

/// One character on the GPU. It uploads only what differs from the last time.
class Actor {
public:
    explicit Actor(Qt3DCore::QEntity* root);

    /// Shows `view.rig` moved by `placement`, from its light copy if `light`. Returns whether it made new nodes.
    bool update(const View& view, const Affine& placement, bool light);

    [[nodiscard]] const Box& bounds() const { return bounds_; } ///< Of the rig as it first came, before `placement`.

private:
    void load(const Rig& rig);
    void updatePositions(const View& view, const std::vector<Affine>& transformsOnCpu);
    void updateWeights(const std::shared_ptr<const Weights>& weights);
    void updateJoints(const std::vector<Affine>& transforms, Skinning skinning);
    void updatePaint(const View& view);
    void updateStates(const View& view);
    void updateShading(Shading shading);

    Qt3DCore::QEntity* root_;
    gpu::Effect effect_;
    Qt3DCore::QBuffer* joints_;
    std::vector<Qt3DRender::QRenderState*> states_;

    Qt3DCore::QEntity* body_ = nullptr;
    Qt3DCore::QBuffer *positions_ = nullptr, *tints_ = nullptr, *influences_ = nullptr, *vertexStates_ = nullptr;
    std::array<Qt3DCore::QAttribute*, 4> influenceAttributes_{};
    std::vector<Qt3DCore::QEntity*> fullOnly_, lightOnly_;
    Box bounds_;

    // What the buffers hold.
    std::shared_ptr<const Scene> scene_;
    std::shared_ptr<const Weights> weights_;
    std::optional<std::vector<float>> morphWeights_;
    std::pair<std::shared_ptr<const void>, int> tintSource_;
    std::pair<std::shared_ptr<const void>, Region> stateSource_;
    std::optional<Shading> shading_;
};

} // namespace marrow
