#pragma once

#include "ui/render/poser.h"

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
    void updatePaint(const View& view);
    void updateStates(const View& view);
    void updateShading(Shading shading);

    Qt3DCore::QEntity* root_;
    gpu::Effect effect_;
    Poser poser_;
    std::vector<Qt3DRender::QRenderState*> states_;

    Qt3DCore::QEntity* body_ = nullptr;
    Qt3DCore::QBuffer *tints_ = nullptr, *vertexStates_ = nullptr;
    std::vector<Qt3DCore::QEntity*> fullOnly_, lightOnly_;
    Box bounds_;

    // What the buffers hold.
    std::shared_ptr<const Scene> scene_;
    std::pair<std::shared_ptr<const void>, int> tintSource_;
    std::pair<std::shared_ptr<const void>, Region> stateSource_;
    std::optional<Shading> shading_;
};

} // namespace marrow
