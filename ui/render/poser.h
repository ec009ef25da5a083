#pragma once

#include "ui/render/gpu.h"
#include "ui/render/view.h"

namespace marrow {

/// Gives mesh.vert what it needs to morph and skin a rig. A frame uploads the joints and the shapes' shares, and
/// nothing for each vertex.
class Poser {
public:
    Poser(gpu::Effect& effect, Qt3DCore::QNode* root);

    /// Adds the attributes of a new scene to its `geometry`.
    void load(const Scene& scene, Qt3DCore::QGeometry* geometry);
    /// Returns whether it made new nodes.
    bool update(const View& view);

private:
    void updateWeights(const std::shared_ptr<const Weights>& weights, bool tabled);
    void updateShares(const View& view);
    void setTable(const char* uniform, std::vector<Vec4> entries);

    gpu::Effect& effect_;
    Qt3DCore::QNode* root_;
    Qt3DCore::QBuffer *joints_, *shares_, *influences_ = nullptr;
    std::array<Qt3DCore::QAttribute*, 4> influenceAttributes_{};
    std::map<std::string, Qt3DCore::QNode*> tables_;
    std::pair<std::shared_ptr<const Weights>, bool> weights_; ///< What was uploaded, and whether as a table.
};

} // namespace marrow
