#include "core/neural/parts_layout.h"
#include "core/neural/torch/patch_network.h"

namespace marrow::neural {
namespace {

/// Labels samples of a surface. The trunk mixes the patches and places a rough skeleton. Each sample then sees where it
/// lies beside each bone, attends to the patches around it, and pools with the other samples of its loose piece.
class PartsNetwork final : public PatchNetwork {
public:
    explicit PartsNetwork(const Setup& setup) : PatchNetwork(partsLayout.trunk, setup) {}

    Tensors forward(const Tensors& inputs, at::ScalarType precision) override {
        const Tensor tokens = mixedPatches(inputs, precision);
        Tensors outputs = vote(inputs, tokens);
        const Tensor &queries = inputs.at("queries"), &pieces = inputs.at("query_pieces");
        const Tensor beside = besideBones(queries, outputs.at("joints").detach(), inputs.at("bones"));
        const Tensor own = describe_(at::cat({queries, inputs.at("query_facts"), beside}, 2).to(precision)).relu();
        const Tensor shares = attention(inputs, own, tokens);
        const Tensor offset = at::bmm(shares, inputs.at("centres").to(precision)) - queries.to(precision);
        const Tensor seen = (keep_(at::cat({own, 4 * offset}, 2)) + at::bmm(shares, value_(tokens))).relu();

        const Tensor members = (pieces.unsqueeze(2) == at::arange(partsLayout.pieces, pieces.options())).to(precision);
        const Tensor means = at::bmm(members.transpose(1, 2), seen) / (members.sum(1).unsqueeze(2) + 1);
        const Tensor pooled = (alone_(seen) + at::bmm(members, together_(means))).relu() + seen;
        outputs["stuffs"] = stuff_(pooled).to(at::kFloat);
        outputs["segments"] = segment_(pooled).to(at::kFloat);
        outputs["present"] = present_(tokens).to(at::kFloat).logsumexp(1) - 2.5;
        return outputs;
    }

    Tensors loss(const Tensors& batch, const Tensors& outputs) override {
        const auto surprise = [&](const std::string& name) {
            // A softmax is quickest along a long last axis, and next quickest along any other than the last.
            return -(outputs.at(name).transpose(1, 2).log_softmax(1) * batch.at(name).transpose(1, 2)).sum(1).mean();
        };
        Tensors terms = PatchNetwork::loss(batch, outputs);
        terms["stuffs"] = 0.4 * surprise("stuffs");
        terms["segments"] = 0.2 * surprise("segments");
        terms["traits"] = 3 * terms["traits"];
        // What is no humanoid has no limbs to lack.
        terms["present"] =
            0.4 * at::binary_cross_entropy_with_logits(outputs.at("present"), batch.at("present"), batch.at("traits"));
        return terms;
    }

private:
    static constexpr int width = 64, keyWidth = 16;
    static constexpr int keptBlocks = 2; ///< The first layers stay the body network's, which saves a third of a step.

    [[nodiscard]] Tensor mixedPatches(const Tensors& inputs, at::ScalarType precision) const {
        Tensor tokens;
        {
            const at::NoGradGuard noGradients;
            tokens = embedded(inputs, precision);
            for (int block = 0; block < keptBlocks; ++block) tokens = blocks()[block](tokens);
        }
        tokens = tokens + inform_(explain_(inputs.at("centre_facts").to(precision)).relu());
        const Tensor& pieces = inputs.at("centre_pieces");
        // The first head leans towards the patches of the same piece.
        const Tensor kinship = (pieces.unsqueeze(2) == pieces.unsqueeze(1)).unsqueeze(1) *
                               (at::arange(blocks().back().heads, pieces.options()) == 0).view({-1, 1, 1}) * 2.0;
        for (size_t block = keptBlocks; block < blocks().size(); ++block)
            tokens = blocks()[block](tokens, block % 2 == 0 ? kinship : Tensor());
        return normalised(tokens);
    }

    /// For each sample and bone: how near it is, how squarely the sample faces away from it, and how far along it lies.
    static Tensor besideBones(const Tensor& queries, const Tensor& joints, const Tensor& bones) {
        const auto ends = joints.gather(1, bones.to(at::kLong).unsqueeze(2).expand({-1, -1, 3})).chunk(2, 1);
        const Tensor points = queries.narrow(2, 0, 3), normals = queries.narrow(2, 3, 3);
        const Tensor &start = ends[0], span = ends[1] - ends[0];
        const auto each = [](const Tensor& a, const Tensor& b) { return at::bmm(a, b.transpose(1, 2)); };
        const auto paired = [](const Tensor& a, const Tensor& b, int axis) { return (a * b).sum(2).unsqueeze(axis); };
        const Tensor length = paired(span, span, 1) + 1e-6, reach = each(points, span) - paired(start, span, 1);
        const Tensor along = (reach / length).clamp(0, 1);
        const Tensor squared = paired(points, points, 2) - 2 * each(points, start) + paired(start, start, 1) +
                               along * (along * length - 2 * reach);
        const Tensor distance = squared.clamp_min(1e-5).sqrt();
        const Tensor facing =
            (paired(normals, points, 2) - each(normals, start) - along * each(normals, span)) / distance;
        const Tensor nearness = (distance * -8).exp();
        return at::cat({3 * nearness, 2 * nearness * facing, nearness * (4 * along - 2)}, 2);
    }

    /// Each sample's shares of the patches: those that are near, on its piece, and that it asks for.
    [[nodiscard]] Tensor attention(const Tensors& inputs, const Tensor& own, const Tensor& tokens) const {
        const Tensor points = inputs.at("queries").narrow(2, 0, 3), centres = inputs.at("centres").narrow(2, 0, 3);
        constexpr double sharpness = 70;
        const Tensor nearness = at::baddbmm(centres.square().sum(2).unsqueeze(1), points, centres.transpose(1, 2),
                                            -sharpness, 2 * sharpness);
        const Tensor kin = inputs.at("query_pieces").unsqueeze(2) == inputs.at("centre_pieces").unsqueeze(1);
        const Tensor prior = nearness.add(kin.to(at::kFloat), 2).to(own.scalar_type());
        return at::baddbmm(prior, ask_(own), key_(tokens).transpose(1, 2), 1, 0.5).softmax(2);
    }

    Linear explain_ = linear("explain", partsLayout.facts, 48, Update::Elementwise, 1.4);
    Linear inform_ = linear("inform", 48, tokenWidth(), Update::Orthogonal, 0.1);
    Linear describe_ = linear("describe", 6 + partsLayout.facts + 3 * partsLayout.segments, width);
    Linear ask_ = linear("ask", width, keyWidth, Update::Orthogonal, 0.5);
    Linear key_ = linear("key", tokenWidth(), keyWidth, Update::Orthogonal, 0.5);
    Linear value_ = linear("value", tokenWidth(), width);
    Linear keep_ = linear("keep", width + 6, width);
    Linear alone_ = linear("alone", width, width);
    Linear together_ = linear("together", width, width);
    Linear stuff_ = linear("stuff", width, partsLayout.stuffs, Update::Elementwise, 0.3);
    Linear segment_ = linear("segment", width, partsLayout.segments, Update::Elementwise, 0.3);
    Linear present_ = linear("present", tokenWidth(), partsLayout.segments, Update::Elementwise, 0.3);
};

const Architecture architecture(partsLayout.trunk.name, make<PartsNetwork>);

} // namespace
} // namespace marrow::neural
