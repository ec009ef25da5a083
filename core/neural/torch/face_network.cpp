// Activations are [batch, y, x, channels], the layout that convolves fastest on a CPU.
#include "core/neural/torch/module.h"

namespace marrow::neural {
namespace {

/// Each square of `side` by `side` pixels becomes one, with all their channels.
Tensor tiled(const Tensor& x, int side) {
    const auto size = x.sizes();
    return x.reshape({size[0], size[1] / side, side, size[2] / side, side * size[3]})
        .transpose(2, 3)
        .reshape({size[0], size[1] / side, size[2] / side, side * side * size[3]});
}

/// Undoes `tiled` by 2.
Tensor untiled(const Tensor& x) {
    const auto size = x.sizes();
    return x.reshape({size[0], size[1], size[2], 2, size[3] / 2})
        .transpose(2, 3)
        .reshape({size[0], 2 * size[1], 2 * size[2], size[3] / 4});
}

/// A residual block: narrow the channels, convolve 3 x 3, and widen them again.
struct PictureBlock {
    Linear narrow;
    Tensor kernel, bias;
    Linear widen;

    Tensor operator()(const Tensor& x) const {
        const Tensor weights = kernel.to(x.scalar_type()).contiguous(at::MemoryFormat::ChannelsLast);
        const Tensor seen = at::conv2d(narrow(x).relu().permute({0, 3, 1, 2}), weights, bias.to(x.scalar_type()), 1, 1);
        return x + widen(seen.permute({0, 2, 3, 1}).relu());
    }
};

/// Finds a face in a front view of a head, by a U-shaped network with attention at its waist. Each landmark is the
/// mean of the places that the cells point to, weighted by their heat (Sun et al. 2018, "Integral Human Pose
/// Regression").
/// In: "picture" [n, 96, 96, 8]. Out: "landmarks" [n, 35, 2], in cells of 4 pixels from the top left, and "seen"
/// [n, 2], the logits of a face with eyes, and of one with a mouth.
class FaceNetwork final : public Module {
public:
    using Module::Module;

    Tensors forward(const Tensors& inputs, at::ScalarType precision) override {
        const Tensor fine = fineDown_(stem_(tiled(inputs.at("picture").to(precision), 4)));
        const Tensor middle = middleDown_(toMiddle_(tiled(fine, 2)));
        const Tensor coarse = coarseBlock_(toCoarse_(tiled(middle, 2)));
        const Tensor waist = second_(first_(coarse.flatten(1, 2) + places_.to(precision)));
        const Tensor summary = norm_(waist);
        Tensor x = middleUp_(middle + untiled(toMiddleUp_(summary.view(coarse.sizes()))));
        x = fineUp_(fine + untiled(toFineUp_(x))).flatten(1, 2);

        const Tensor heat = heat_(x).to(at::kFloat).transpose(1, 2).contiguous().log_softmax(-1), shares = heat.exp();
        const Tensor steps = at::arange(cells, heat.options()) + 0.5;
        const Tensor centres = at::stack({steps.repeat(cells), steps.view({-1, 1}).repeat({1, cells}).flatten()}, 1);
        // The nudge is linear in a cell's features, so they are averaged first.
        const Tensor nudges = (at::matmul(shares, x.to(at::kFloat)).unsqueeze(2) * nudge_).sum(-1);
        Tensors outputs{{"landmarks", at::matmul(shares, centres) + nudges},
                        {"seen", seen_(at::cat({summary.mean(1), summary.amax(1)}, 1)).to(at::kFloat)}};
        if (at::GradMode::is_enabled()) outputs["heat"] = heat;
        return outputs;
    }

    /// "landmarks" and "seen" are the targets. "sure" [n, 35] and "judged" [n, 2] weigh them.
    Tensors loss(const Tensors& batch, const Tensors& outputs) override {
        const Tensor &truth = batch.at("landmarks"), &sure = batch.at("sure");
        const Tensor steps = at::arange(cells, truth.options()) + 0.5;
        const Tensor near = (-2 * (truth.unsqueeze(-1) - steps).square()).softmax(-1);
        const Tensor heat = outputs.at("heat").view({truth.size(0), landmarks, cells, cells});
        const Tensor entropy = -((heat * near.select(2, 0).unsqueeze(2)).sum(-1) * near.select(2, 1)).sum(-1);
        const Tensor miss = ((outputs.at("landmarks") - truth).square().sum(-1) + 1e-4).sqrt();
        const Tensor total = sure.sum() + 1;
        return {{"heat", 0.5 * (entropy * sure).sum() / total},
                {"miss", 2 * (miss.log1p() * sure).sum() / total},
                {"seen",
                 2 * at::binary_cross_entropy_with_logits(outputs.at("seen"), batch.at("seen"), batch.at("judged"))}};
    }

private:
    static constexpr int landmarks = 35, cells = 24, channels = 8;

    PictureBlock block(const std::string& name, int width, int inner) {
        return {linear(name + ".narrow", width, inner, Update::Orthogonal, 1.4),
                parameter(name + ".kernel", {inner, inner, 3, 3}, std::sqrt(2.0 / (9 * inner)), Update::Orthogonal),
                parameter(name + ".bias", {inner}, 0, Update::Elementwise),
                linear(name + ".widen", inner, width, Update::Orthogonal, 0.5)};
    }

    int fine_ = size("fine", 40), middle_ = size("middle", 64), coarse_ = size("coarse", 80);
    Linear stem_ = linear("stem", 16 * channels, fine_, Update::Orthogonal, 2);
    PictureBlock fineDown_ = block("fine_down", fine_, 3 * fine_ / 5);
    Linear toMiddle_ = linear("to_middle", 4 * fine_, middle_);
    PictureBlock middleDown_ = block("middle_down", middle_, 3 * middle_ / 4);
    Linear toCoarse_ = linear("to_coarse", 4 * middle_, coarse_);
    PictureBlock coarseBlock_ = block("coarse", coarse_, 4 * coarse_ / 5);
    Tensor places_ = parameter("places", {cells * cells / 16, coarse_}, 0.3, Update::Elementwise);
    AttentionBlock first_ = attentionBlock("first", coarse_, 4), second_ = attentionBlock("second", coarse_, 4);
    LayerNorm norm_ = layerNorm("norm", coarse_);
    Linear toMiddleUp_ = linear("to_middle_up", coarse_, 4 * middle_, Update::Orthogonal, 0.5);
    PictureBlock middleUp_ = block("middle_up", middle_, 3 * middle_ / 4);
    Linear toFineUp_ = linear("to_fine_up", middle_, 4 * fine_, Update::Orthogonal, 0.5);
    PictureBlock fineUp_ = block("fine_up", fine_, 3 * fine_ / 5);
    Linear heat_ = linear("heat", fine_, landmarks, Update::Elementwise, 0.3);
    Tensor nudge_ = parameter("nudge", {landmarks, 2, fine_}, 0.005, Update::Elementwise);
    Linear seen_ = linear("seen", 2 * coarse_, 2, Update::Elementwise, 0.2);
};

const Architecture faceArchitecture("face", make<FaceNetwork>);

} // namespace
} // namespace marrow::neural
