#include "core/rigging/parts/evidence.h"

#include "core/base/parallel.h"
#include "core/rigging/humanoid/patches.h"
#include "core/rigging/humanoid/views.h"
#include "core/rigging/parts/labels.h"

#include <numeric>

namespace marrow {
namespace {

using neural::partsLayout;

constexpr std::array<float, 2> scales{0.07f, 0.16f};

constexpr int witnessesAtOnce = 4;
using Witnesses = Eigen::Array<float, Eigen::Dynamic, 6>; ///< Positions and normals, from the lowest up.

/// `witnesses` has some rows to spare after `end`, and those that are out of reach count for nothing.
Surroundings surroundingsAt(const Vec3& point, const Vec3& normal, const Witnesses& witnesses, int begin, int end) {
    using Some = Eigen::Array<float, witnessesAtOnce, 1>;
    constexpr float reach = scales.back();
    // Kept as curvatures, of which the largest belongs to the smallest ball. None beyond the reach exceeds the first.
    Some within = Some::Constant(2 / reach), without = within;
    std::array<std::array<Some, 3>, scales.size()> sums;
    for (auto& ofScale : sums) ofScale.fill(Some::Zero());
    for (int first = begin; first < end; first += witnessesAtOnce) {
        const auto column = [&](int which) -> Some { return witnesses.block<witnessesAtOnce, 1>(first, which); };
        const Some x = column(0) - point.x(), y = column(1) - point.y(), z = column(2) - point.z();
        const Some squared = x * x + y * y + z * z, height = x * normal.x() + y * normal.y() + z * normal.z();
        const Some curvature = 2 * height / (squared + 1e-4f);
        const Some agreement = column(3) * normal.x() + column(4) * normal.y() + column(5) * normal.z();
        within = within.max(-curvature), without = without.max(curvature);
        for (size_t scale = 0; scale < scales.size(); ++scale) {
            const Some weight = (1 - squared * (1 / (scales[scale] * scales[scale]))).max(0.0f);
            sums[scale][0] += weight, sums[scale][1] += weight * agreement, sums[scale][2] += weight * height;
        }
    }
    Surroundings around;
    for (size_t scale = 0; scale < scales.size(); ++scale) {
        const float total = sums[scale][0].sum() + 0.5f;
        around.agreement[scale] = sums[scale][1].sum() / total;
        around.rise[scale] = sums[scale][2].sum() / scales[scale] / total;
        around.crowding[scale] = std::log(total / (1200 * scales[scale] * scales[scale]));
    }
    around.thickness = 1 / within.maxCoeff(), around.clearance = 1 / without.maxCoeff();
    return around;
}

struct Spread {
    Vec3 mean{0, 0, 0}, deviation{0, 0, 0};
    float share = 0; ///< Of all the samples.
    int rank = 0;    ///< 0 for the piece with the most.
};

std::vector<Spread> spreadsOf(const Evidence& evidence) {
    std::vector<Spread> spreads(std::ranges::max(evidence.pieces) + 1);
    for (size_t sample = 0; sample < evidence.pieces.size(); ++sample) {
        Spread& spread = spreads[evidence.pieces[sample]];
        spread.mean += evidence.samples.positions[sample];
        spread.deviation += evidence.samples.positions[sample].cwiseAbs2();
        ++spread.share;
    }
    std::vector<int> order(spreads.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](int piece) { return spreads[piece].share; });
    for (int rank = 0; rank < countOf(order) && spreads[order[rank]].share > 0; ++rank) {
        Spread& spread = spreads[order[rank]];
        spread.mean /= spread.share;
        spread.deviation = (spread.deviation / spread.share - spread.mean.cwiseAbs2()).cwiseMax(0).cwiseSqrt();
        spread.share /= countOf(evidence.pieces);
        spread.rank = rank;
    }
    return spreads;
}

/// Adds what is known of some samples, each brought to about unit size, as NAME_facts and NAME_pieces.
void addFacts(neural::Arrays& batch, const std::string& name, const Evidence& evidence, std::span<const Spread> spreads,
              std::span<const int> samples) {
    std::vector<float> facts, pieces;
    facts.reserve(samples.size() * partsLayout.facts);
    for (const int sample : samples) {
        const auto& [thickness, clearance, crowding, agreement, rise] = evidence.surroundings[sample];
        const Spread& piece = spreads[evidence.pieces[sample]];
        const Vec3 offset = 3 * (evidence.samples.positions[sample] - piece.mean);
        const Vec3 size = (piece.deviation.array() + 0.01f).log() + 2.3f;
        const std::array<float, partsLayout.facts> row{40 * thickness - 2,
                                                       40 * clearance - 2.5f,
                                                       crowding[0],
                                                       crowding[1],
                                                       2 * agreement[0] - 1,
                                                       2 * agreement[1] - 1,
                                                       6 * rise[0],
                                                       6 * rise[1],
                                                       offset.x(),
                                                       offset.y(),
                                                       offset.z(),
                                                       size.x(),
                                                       size.y(),
                                                       size.z(),
                                                       std::log(piece.share + 0.002f) / 2 + 1,
                                                       2 * piece.share - 1,
                                                       piece.rank == 0 ? 1.0f : 0};
        facts.insert(facts.end(), row.begin(), row.end());
        pieces.push_back(static_cast<float>(piece.rank));
    }
    addToBatch(batch, name + "_facts", {countOf(samples), partsLayout.facts}, facts);
    addToBatch(batch, name + "_pieces", {countOf(samples)}, pieces);
}

std::vector<float> boneEnds() {
    std::vector<float> ends;
    for (const auto end : {&Segment::first, &Segment::end})
        for (const Segment& segment : segments) ends.push_back(static_cast<float>(bodyPlace(segment.*end)));
    return ends;
}

} // namespace

std::vector<Surroundings> surroundingsOf(const SurfaceSamples& samples) {
    std::vector<int> order(std::min(countOf(samples.positions), partsLayout.trunk.points));
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int sample) { return samples.positions[sample].y(); });
    Witnesses witnesses = Witnesses::Constant(countOf(order) + witnessesAtOnce, 6, 1e6f);
    for (int row = 0; const int sample : order)
        witnesses.row(row++) << samples.positions[sample].transpose(), samples.normals[sample].transpose();
    const std::span heights(&witnesses(0, 1), order.size());
    const auto rowAt = [&](float y) {
        return static_cast<int>(std::ranges::lower_bound(heights, y) - heights.begin());
    };
    std::vector<Surroundings> all(samples.positions.size());
    parallelFor(countOf(all), 256, [&](int sample) {
        const Vec3& point = samples.positions[sample];
        all[sample] = surroundingsAt(point, samples.normals[sample], witnesses, rowAt(point.y() - scales.back()),
                                     rowAt(point.y() + scales.back()));
    });
    return all;
}

void addLook(neural::Arrays& batch, const Evidence& evidence, int first, std::span<const int> queries) {
    const SurfaceSamples& samples = evidence.samples;
    const int total = countOf(samples.positions);
    const std::vector<Spread> spreads = spreadsOf(evidence);
    std::vector<int> centres =
        addPatches(batch, movedSubset(samples, first, partsLayout.trunk.points, Affine::Identity()), partsLayout.trunk);
    for (int& centre : centres) centre = (first + centre) % total;
    addFacts(batch, "centre", evidence, spreads, centres);

    std::vector<float> values;
    for (const int sample : queries) {
        values.insert(values.end(), samples.positions[sample].begin(), samples.positions[sample].end());
        values.insert(values.end(), samples.normals[sample].begin(), samples.normals[sample].end());
    }
    addToBatch(batch, "queries", {countOf(queries), 6}, values);
    addFacts(batch, "query", evidence, spreads, queries);
    static const std::vector<float> ends = boneEnds();
    addToBatch(batch, "bones", {countOf(ends)}, ends);
}

} // namespace marrow
