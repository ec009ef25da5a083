// The creature networks. Activations are [batch, z, y, x, channels], the layout that convolves fastest on a CPU.
#include "core/neural/torch/module.h"

namespace marrow::neural {
namespace {

/// Each 2 x 2 x 2 block of cells becomes one cell with eight times the channels.
Tensor folded(const Tensor& x) {
    const auto size = x.sizes();
    return x.reshape({size[0], size[1] / 2, 2, size[2] / 2, 2, size[3] / 2, 2 * size[4]})
        .permute({0, 1, 3, 5, 2, 4, 6})
        .reshape({size[0], size[1] / 2, size[2] / 2, size[3] / 2, 8 * size[4]});
}

Tensor unfolded(const Tensor& x) {
    const auto size = x.sizes();
    return x.reshape({size[0], size[1], size[2], size[3], 2, 2, size[4] / 4})
        .permute({0, 1, 4, 2, 5, 3, 6})
        .reshape({size[0], 2 * size[1], 2 * size[2], 2 * size[3], size[4] / 8});
}

Tensor channelsFirst(const Tensor& x) {
    return x.permute({0, 4, 1, 2, 3});
}

Tensor channelsLast(const Tensor& x) {
    return x.permute({0, 2, 3, 4, 1});
}

/// A residual block: narrow the channels, convolve 3 x 3 x 3, and widen them again.
struct Block {
    Linear narrow;
    Tensor kernel, bias;
    Linear widen;

    Tensor operator()(const Tensor& x) const {
        const Tensor weights = kernel.to(x.scalar_type()).contiguous(at::MemoryFormat::ChannelsLast3d);
        const Tensor convolved = at::conv3d(channelsFirst(narrow(x).relu()), weights, bias.to(x.scalar_type()), 1, 1);
        return x + widen(channelsLast(convolved).relu());
    }
};

class VolumeModule : public Module {
protected:
    using Module::Module;

    Block block(const std::string& name, int width, int inner) {
        return {linear(name + ".narrow", width, inner, Update::Orthogonal, 1.4),
                parameter(name + ".kernel", {inner, inner, 3, 3, 3}, std::sqrt(2.0 / (27 * inner)), Update::Orthogonal),
                parameter(name + ".bias", {inner}, 0, Update::Elementwise),
                linear(name + ".widen", inner, width, Update::Orthogonal, 0.5)};
    }
};

/// The volumetric stacked hourglass of Xu et al. 2019 ("Predicting Animation Skeletons for 3D Articulated Models via
/// Volumetric Nets"), with attention at the waist and a third output that names the body parts.
/// In: "cells" [n, 4, 48, 32, 32] and "granularity" [n].
/// Out: "heat" [n, 2, 48, 32, 32], of joints and of bones, and "parts" [n, 10, 24, 16, 16].
class Hourglass final : public VolumeModule {
public:
    explicit Hourglass(const Setup& setup) : VolumeModule(setup) {
        for (const std::string name : {"first", "second"})
            stacks_.push_back({linear(name + ".to_middle", 8 * fine_, middle_),
                               linear(name + ".to_coarse", 8 * middle_, coarse_),
                               linear(name + ".to_middle_up", coarse_, 8 * middle_, Update::Orthogonal, 0.5),
                               linear(name + ".to_fine_up", middle_, 8 * fine_, Update::Orthogonal, 0.5),
                               block(name + ".middle_down", middle_, 2 * middle_ / 3),
                               block(name + ".coarse", coarse_, 3 * coarse_ / 5),
                               block(name + ".middle_up", middle_, 2 * middle_ / 3),
                               block(name + ".fine", fine_, fine_ / 2), attentionBlock(name + ".waist", coarse_, 4),
                               parameter(name + ".granularity", {coarse_}, 0.5, Update::Elementwise),
                               linear(name + ".heat", fine_, 8 * 2, Update::Elementwise, 0.2),
                               linear(name + ".parts", fine_, parts, Update::Elementwise, 0.2)});
    }

    Tensors forward(const Tensors& inputs, at::ScalarType precision) override {
        const Tensor cells = folded(channelsLast(inputs.at("cells").to(precision)));
        const Tensor granularity = (4 * inputs.at("granularity") - 2).view({-1, 1, 1, 1, 1}).to(precision);
        Tensor x = stemBlock_(stem_(cells) + place_(places(cells)));
        Tensors outputs;
        for (size_t index = 0; index < stacks_.size(); ++index) {
            const Stack& stack = stacks_[index];
            const Tensor skip = stack.middleDown(stack.toMiddle(folded(x)));
            Tensor waist =
                stack.coarseBlock(stack.toCoarse(folded(skip)) + granularity * stack.granularity.to(precision));
            waist = stack.attention(waist.flatten(1, 3)).view(waist.sizes());
            x = stack.fineBlock(x + unfolded(stack.toFineUp(stack.middleUp(skip + unfolded(stack.toMiddleUp(waist))))));
            if (!at::GradMode::is_enabled() && index + 1 < stacks_.size()) continue;
            outputs["heat" + std::to_string(index)] = stack.heat(x).to(at::kFloat) - 2;
            outputs["parts" + std::to_string(index)] = stack.parts(x).to(at::kFloat);
        }
        if (at::GradMode::is_enabled()) return outputs;
        return {{"heat", channelsFirst(unfolded(outputs.at("heat1").sigmoid()))},
                {"parts", channelsFirst(outputs.at("parts1").softmax(-1))}};
    }

    /// Cross entropy after every stack, over the cells of the body alone. "heat" [n, 48, 32, 32, 2] is negative
    /// elsewhere, and so is "parts" [n, 24, 16, 16] wherever the part is not known.
    Tensors loss(const Tensors& batch, const Tensors& outputs) override {
        const Tensor allHeat = folded(batch.at("heat")).flatten(0, 3), allParts = batch.at("parts").flatten();
        const Tensor warm = (allHeat.amax(1) >= 0).nonzero().squeeze(1), known = (allParts >= 0).nonzero().squeeze(1);
        const Tensor heat = allHeat.index_select(0, warm), mask = (heat >= 0).to(at::kFloat);
        const Tensor part = allParts.index_select(0, known).to(at::kLong);
        Tensors terms;
        for (const std::string stack : {"0", "1"}) {
            const double share = stack == "0" ? 0.4 : 1;
            const Tensor logits = outputs.at("heat" + stack).flatten(0, 3).index_select(0, warm);
            terms["heat" + stack] =
                share * 8 *
                at::binary_cross_entropy_with_logits(logits, heat.clamp_min(0), mask, {}, at::Reduction::Sum) /
                mask.sum();
            terms["parts" + stack] =
                share * 0.6 *
                at::cross_entropy_loss(outputs.at("parts" + stack).flatten(0, 3).index_select(0, known), part);
        }
        return terms;
    }

private:
    static constexpr int parts = 10;

    struct Stack {
        Linear toMiddle, toCoarse, toMiddleUp, toFineUp;
        Block middleDown, coarseBlock, middleUp, fineBlock;
        AttentionBlock attention;
        Tensor granularity;
        Linear heat, parts;
    };

    /// Each cell's place in the grid, and its distance from the plane of symmetry.
    static Tensor places(const Tensor& cells) {
        const auto along = [&](int axis) {
            return at::linspace(-1, 1, cells.size(axis), cells.options().dtype(at::kFloat));
        };
        const auto axes = at::meshgrid({along(1), along(2), along(3)}, "ij");
        return at::stack({axes[0], axes[1], axes[2], axes[2].abs()}, -1).to(cells.scalar_type());
    }

    int fine_ = size("fine", 32), middle_ = size("middle", 48), coarse_ = size("coarse", 80);
    Linear stem_ = linear("stem", 8 * 4, fine_, Update::Elementwise, 1.5);
    Linear place_ = linear("place", 4, fine_, Update::Elementwise, 0.5);
    Block stemBlock_ = block("stem_block", fine_, fine_ / 2);
    std::vector<Stack> stacks_;
};

/// Tells how a creature lies. In: "cells" [n, 24, 24, 24, 2]. Out: "stance" [n, 25], the logarithms of the
/// probabilities that core/rigging/creature/stance_view.h describes. Its target is "stance", those probabilities.
class StanceNetwork final : public VolumeModule {
public:
    using VolumeModule::VolumeModule;

    Tensors forward(const Tensors& inputs, at::ScalarType precision) override {
        Tensor x = fine_(stem_(folded(inputs.at("cells").to(precision))));
        x = middle_(toMiddle_(folded(x)));
        x = toCoarse_(folded(x)).flatten(1, 3) + places_.to(precision);
        x = norm_(second_(first_(x))).mean(1);
        return {{"stance", stance_(x).to(at::kFloat).log_softmax(-1)}};
    }

    Tensors loss(const Tensors& batch, const Tensors& outputs) override {
        return {{"stance", -(batch.at("stance") * outputs.at("stance")).sum(1).mean()}};
    }

private:
    int width_ = size("width", 80);
    Linear stem_ = linear("stem", 8 * 2, 16, Update::Elementwise, 2);
    Block fine_ = block("fine", 16, 16);
    Linear toMiddle_ = linear("to_middle", 8 * 16, 48);
    Block middle_ = block("middle", 48, 32);
    Linear toCoarse_ = linear("to_coarse", 8 * 48, width_);
    Tensor places_ = parameter("places", {27, width_}, 0.3, Update::Elementwise);
    AttentionBlock first_ = attentionBlock("first", width_, 4), second_ = attentionBlock("second", width_, 4);
    LayerNorm norm_ = layerNorm("norm", width_);
    Linear stance_ = linear("stance", width_, 25, Update::Elementwise);
};

const Architecture hourglass("creature", make<Hourglass>);
const Architecture stance("creature_stance", make<StanceNetwork>);

} // namespace
} // namespace marrow::neural
