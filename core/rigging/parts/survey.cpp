#include "core/rigging/parts/survey.h"

#include "core/base/parallel.h"
#include "core/rigging/humanoid/body.h"
#include "core/rigging/humanoid/views.h"
#include "core/rigging/parts/evidence.h"

#include <numeric>

namespace marrow {
namespace {

using neural::partsLayout;

/// The evidence of the first `count` samples, and the view that it is in.
std::pair<Evidence, Affine> evidenceOf(const Shape& shape, const Mat3& upright, int count) {
    Evidence evidence{movedSubset(shape.samples, 0, count, Affine(upright))};
    const Affine view = bodyView(evidence.samples.positions);
    for (Vec3& position : evidence.samples.positions) position = view * position;
    const Pieces pieces = connectedPieces(shape.surface);
    for (size_t sample = 0; sample < evidence.samples.positions.size(); ++sample)
        evidence.pieces.push_back(pieces.ofVertex[shape.surface.triangles[shape.samples.triangles[sample]][0]]);
    evidence.surroundings = surroundingsOf(evidence.samples);
    return {std::move(evidence), view * Affine(upright)};
}

template <class Shares>
Shares softmax(const float* logits) {
    const Shares given(logits), raised = (given.array() - given.maxCoeff()).exp();
    return raised / raised.sum();
}

/// A segment is absent if the network is sure of it and nothing beyond it is there, or if what it grows from is absent.
std::array<bool, segmentCount> absences(const SegmentShares& logits) {
    constexpr float sure = -1.5f;
    const int hips = segmentNamed("pelvis"), chest = segmentNamed("spine_01");
    std::array<bool, segmentCount> absent{};
    absent[hips] = logits[hips] < 0 && logits[segmentNamed("thigh_l")] < sure && logits[segmentNamed("thigh_r")] < sure;
    absent[chest] = logits[chest] < 0 && absent[hips];
    for (int segment = segmentCount - 1; *segments[segment].limb != 0; --segment) {
        const std::string_view limb = segments[segment].limb;
        const bool last = segment + 1 == segmentCount || segments[segment + 1].limb != limb;
        const bool arm = limb.starts_with("upperarm");
        // A bust seldom has arms, so less is enough.
        absent[segment] = absent[arm ? chest : hips] ||
                          (logits[segment] < (absent[hips] ? 0 : sure) && (last || absent[segment + 1]));
    }
    return absent;
}

} // namespace

const Vec3& Survey::at(std::string_view role) const {
    return body.joints[bodyPlace(role)];
}

Result<Survey> survey(Networks& networks, const Shape& shape, const Mat3& upright, int looks) {
    const int total = countOf(shape.samples.positions);
    std::array<Evidence, 2> evidence;
    std::array<Affine, 2> views;
    std::tie(evidence[0], views[0]) = evidenceOf(shape, upright, total);
    evidence[1] = evidence[0], views[1] = mirrorInX() * views[0];
    evidence[1].samples = movedSubset(evidence[0].samples, 0, total, mirrorInX());
    std::vector<int> all(total);
    std::iota(all.begin(), all.end(), 0);
    // Labelling is most of the work, so a look labels half of the samples.
    const auto askedOf = [&](int look) {
        return (look + look / 2) % 2 == 0 ? std::span(all).first(total / 2) : std::span(all).subspan(total / 2);
    };
    std::vector<Result<neural::Arrays>> answers(looks, neural::Arrays{});
    parallelFor(looks, 1, [&](int look) {
        neural::Arrays inputs;
        addLook(inputs, evidence[look % 2], look * total / looks, askedOf(look));
        answers[look] = networks.run(partsLayout.trunk.name, inputs);
    });

    Survey found{{static_cast<size_t>(total), StuffShares::Zero()},
                 {static_cast<size_t>(total), SegmentShares::Zero()}};
    SegmentShares present = SegmentShares::Zero();
    Sightings bodies;
    for (int look = 0; look < looks; ++look) {
        if (!answers[look]) return answers[look].error();
        const neural::Arrays& said = *answers[look];
        const auto unmirrored = [&](const SegmentShares& shares) { return look % 2 == 0 ? shares : mirrored(shares); };
        const float *stuffs = said.at("stuffs").values.data(), *rows = said.at("segments").values.data();
        for (const int sample : askedOf(look)) {
            found.stuffs[sample] += softmax<StuffShares>(stuffs) * 2 / looks;
            found.segments[sample] += unmirrored(softmax<SegmentShares>(rows)) * 2 / looks;
            stuffs += stuffCount, rows += segmentCount;
        }
        present += unmirrored(SegmentShares(said.at("present").values.data())) / looks;
        const Sighting body = sightingsIn(said, std::span(views).subspan(look % 2, 1), partsLayout.trunk)[0];
        bodies.push_back(look % 2 == 0 ? body : withSidesSwapped(body));
    }
    found.body = consensus(bodies);
    if (found.body.traits[0] > 0) found.absent = absences(present);
    return found;
}

Result<std::optional<Mat3>> standBust(Networks& networks, const Shape& shape, std::span<const Mat3> uprights,
                                      bool known) {
    std::vector<Result<neural::Arrays>> answers(uprights.size(), neural::Arrays{});
    parallelFor(countOf(uprights), 1, [&](int way) {
        neural::Arrays inputs;
        addLook(inputs, evidenceOf(shape, uprights[way], partsLayout.trunk.points).first, 0, std::array{0});
        answers[way] = networks.run(partsLayout.trunk.name, inputs);
    });
    std::optional<Mat3> best;
    float surest = known ? -1.5f : 1.5f;
    for (size_t way = 0; way < uprights.size(); ++way) {
        const auto& said = answers[way];
        if (!said) return said.error();
        const Survey glance{.absent = absences(SegmentShares(said->at("present").values.data()))};
        const float logit = said->at("traits").values[0];
        // The ways come likeliest first, so a later one has to be clearly better.
        if (glance.isBust() && logit > surest) best = uprights[way], surest = logit + 1.5f;
    }
    return best;
}

} // namespace marrow
