#pragma once

#include "core/neural/patch_layout.h"
#include "core/neural/torch/module.h"

namespace marrow::neural {

/// Locates joints in a point cloud. EdgeConv describes each patch of surface, attention mixes the patches, each patch
/// votes for each joint, and a softmax over the patches makes the joint a convex combination of its votes.
class PatchNetwork : public Module {
public:
    PatchNetwork(const PatchLayout& layout, const Setup& setup);

    Tensors forward(const Tensors& inputs, at::ScalarType precision) override;
    Tensors loss(const Tensors& batch, const Tensors& outputs) override;

protected:
    /// A token for each patch: its EdgeConv features, its place as waves, and its normal.
    [[nodiscard]] Tensor embedded(const Tensors& inputs, at::ScalarType precision) const;
    [[nodiscard]] int tokenWidth() const { return width_; }
    [[nodiscard]] const std::vector<AttentionBlock>& blocks() const { return blocks_; }
    [[nodiscard]] Tensor normalised(const Tensor& tokens) const { return last_(tokens); }
    /// The tokens after every block, normalised.
    [[nodiscard]] Tensor mixed(Tensor tokens) const;
    /// The outputs, from mixed tokens.
    [[nodiscard]] Tensors vote(const Tensors& inputs, const Tensor& tokens) const;

private:
    static constexpr int edgeWidth = 48, octaves = 4;

    PatchLayout layout_;
    int width_ = size("width", layout_.width);
    Linear edge1_ = linear("edge1", 6, 32, Update::Elementwise, 1.4);
    Linear edge2_ = linear("edge2", 32, edgeWidth);
    Linear embed_ = linear("embed", edgeWidth + 6 + 6 * octaves, width_);
    std::vector<AttentionBlock> blocks_;
    LayerNorm last_ = layerNorm("last", width_);
    Linear vote_ = linear("vote", width_, 4 * layout_.joints, Update::Elementwise, 0.1);
    Linear doubt_ = linear("doubt", width_, 32);
    Tensor doubtOfJoint_ = parameter("doubt.of_joint", {layout_.joints, 32}, 0.01, Update::Elementwise);
    Tensor usualDoubt_ = parameter("doubt.usual", {layout_.joints}, 0, Update::Elementwise, -2.5);
    Linear judge_ = linear("judge", width_, layout_.traits, Update::Elementwise, 0.1);
};

} // namespace marrow::neural
