#include "core/neural/torch/module.h"

namespace marrow::neural {
namespace {

/// Two strided convolutions and a perceptron, after VoxNet. From "cells" [batch, 1, 16, 16, 16], the signed distances
/// about a guess at a joint, and "kind" [batch, 32], which joint it is, it gives "offset" [batch, 3] to the true place.
class VoxelNetwork final : public Module {
public:
    using Module::Module;

    Tensors forward(const Tensors& inputs, at::ScalarType precision) override {
        Tensor cells = inputs.at("cells").to(precision);
        for (const Tensor& kernel : {fine_, coarse_}) cells = at::conv3d(cells, kernel.to(precision), {}, 2, 1).relu();
        const Tensor features = at::cat({cells.flatten(1), 4 * inputs.at("kind").to(precision)}, 1);
        return {{"offset", offset_(second_(first_(features).relu()).relu()).to(at::kFloat)}};
    }

    Tensors loss(const Tensors& batch, const Tensors& outputs) override {
        return {{"offset", ((outputs.at("offset") - batch.at("offset")).square().sum(1) + 1e-4).sqrt().mean()}};
    }

private:
    int width_ = size("width", 128);
    Tensor fine_ = parameter("fine", {16, 1, 4, 4, 4}, 0.15, Update::Elementwise);
    Tensor coarse_ = parameter("coarse", {32, 16, 4, 4, 4}, 0.04, Update::Orthogonal);
    Linear first_ = linear("first", 32 * 4 * 4 * 4 + 32, width_);
    Linear second_ = linear("second", width_, width_);
    Linear offset_ = linear("offset", width_, 3, Update::Elementwise, 0.1);
};

const Architecture voxel("voxel", make<VoxelNetwork>);

} // namespace
} // namespace marrow::neural
