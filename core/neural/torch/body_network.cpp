#include "core/neural/torch/patch_network.h"

namespace marrow::neural {
namespace {

/// A patch network that can be told where some joints are, and then places the others to suit.
///
/// Further input, which may be absent: "pins" [batch, joints, 4], a place and 1 for each joint that is told, or zeros.
class BodyNetwork final : public PatchNetwork {
public:
    explicit BodyNetwork(const Setup& setup) : PatchNetwork(bodyLayout, setup) {}

    Tensors forward(const Tensors& inputs, at::ScalarType precision) override {
        Tensor tokens = embedded(inputs, precision);
        const auto given = inputs.find("pins");
        if (at::GradMode::is_enabled() || given != inputs.end()) {
            const Tensor pins = given != inputs.end() ? given->second : corrections(inputs, tokens);
            tokens = tokens + at::linear(besidePins(inputs.at("centres"), pins).to(precision), heed_.to(precision));
        }
        return vote(inputs, mixed(tokens));
    }

private:
    /// For each patch and pinned joint: how near it is, and the way there.
    static Tensor besidePins(const Tensor& centres, const Tensor& pins) {
        const Tensor way = pins.narrow(2, 0, 3).unsqueeze(1) - centres.narrow(2, 0, 3).unsqueeze(2);
        const Tensor nearness = (way.square().sum(3, true).sqrt() * -5).exp();
        return (at::cat({4 * nearness, 16 * nearness * way}, 3) * pins.narrow(2, 3, 1).unsqueeze(1)).flatten(2);
    }

    /// What a user would pin in the first third of a batch: about the worst joint, and now and then some others.
    [[nodiscard]] Tensor corrections(const Tensors& batch, const Tensor& tokens) const {
        const at::NoGradGuard noGradients;
        const std::int64_t rows = (tokens.size(0) + 2) / 3;
        const Tensor truth = batch.at("joints").narrow(0, 0, rows);
        const Tensor known = batch.at("joint_weights").narrow(0, 0, rows) > 0;
        const Tensors seen{{"centres", batch.at("centres").narrow(0, 0, rows)}};
        const Tensor errors = (vote(seen, mixed(tokens.narrow(0, 0, rows))).at("joints") - truth).square().sum(2);
        // Drawn from the errors' last digits, so that a resumed run makes the same choices.
        const Tensor luck = (errors.sqrt() * 1e5).frac(), urgency = errors * known * (0.1 + luck.square());
        const Tensor told = (((urgency == urgency.amax(1, true)) | (luck < 0.04)) & known).unsqueeze(2).to(at::kFloat);
        return at::constant_pad_nd(at::cat({truth * told, told}, 2), {0, 0, 0, 0, 0, tokens.size(0) - rows});
    }

    Tensor heed_ = parameter("heed", {tokenWidth(), 4L * bodyLayout.joints}, 0.1, Update::Elementwise);
};

const Architecture body(bodyLayout.name, make<BodyNetwork>);

} // namespace
} // namespace marrow::neural
