#include "core/rigging/skin/examples.h"

#include "core/base/parallel.h"
#include "core/geometry/triangle_mesh.h"
#include "core/model/deform.h"
#include "core/rigging/skin/bone_fit.h"
#include "core/rigging/skin/simplex.h"

#include <utility>

namespace marrow {
namespace {

constexpr int mostRounds = 60;
constexpr int mostSamples = 12'000;

using Followed = std::array<std::pair<float, int>, 3>;

/// The joints whose own motions carry a point nearest to where the examples have it, with their squared misses.
Followed bestFollowed(const Vec3& rest, int point, std::span<const PosedPoints> examples,
                      std::span<const BoneMoves> moves, const Skeleton& skeleton) {
    Followed best;
    best.fill({std::numeric_limits<float>::max(), -1});
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (!skeleton.joints[joint].carriesWeight()) continue;
        float miss = 0;
        for (int example = 0; example < countOf(examples) && miss < best.back().first; ++example)
            miss += (moves[example][joint] * rest - examples[example][point]).squaredNorm();
        if (miss >= best.back().first) continue;
        best.back() = {miss, joint};
        std::ranges::sort(best);
    }
    return best;
}

/// The guessed joints, those that the point follows, and then their kin, as a guess is mostly wrong by a neighbour.
std::vector<int> candidatesFor(std::span<const Influence> guess, const Followed& followed, const Skeleton& skeleton,
                               const std::vector<std::vector<int>>& children) {
    std::vector<int> joints;
    const auto offer = [&](int joint) {
        if (joint >= 0 && skeleton.joints[joint].carriesWeight() && countOf(joints) < SimplexProblem::most &&
            std::ranges::find(joints, joint) == joints.end())
            joints.push_back(joint);
    };
    for (const Influence& influence : guess)
        if (influence.weight > 0) offer(influence.joint);
    for (const auto& [miss, joint] : followed) offer(joint);
    for (int next = 0; next < countOf(joints) && next < 6; ++next) {
        offer(skeleton.joints[joints[next]].parent);
        for (const int child : children[joints[next]]) offer(child);
    }
    return joints;
}

float meanSquaredError(std::span<const Vec3> rest, std::span<const PosedPoints> examples, const ExampleFit& fit) {
    double total = 0;
    for (int example = 0; example < countOf(examples); ++example) {
        const auto blended = deformed(rest, fit.weights, fit.moves[example]);
        for (int point = 0; point < countOf(rest); ++point)
            total += (blended[point] - examples[example][point]).squaredNorm();
    }
    return static_cast<float>(total / countOf(rest) / countOf(examples));
}

/// Every `stride`th point, which is plenty for finding how the bones move.
template <class T>
std::vector<T> thinned(std::span<const T> items, int stride, int width = 1) {
    std::vector<T> kept;
    for (size_t first = 0; first < items.size(); first += static_cast<size_t>(stride) * width)
        kept.insert(kept.end(), &items[first], &items[first] + width);
    return kept;
}

} // namespace

Weights fitWeights(std::span<const Vec3> rest, std::span<const PosedPoints> examples, std::span<const BoneMoves> moves,
                   const Skeleton& skeleton, const Weights& guess, int slots, float doubt) {
    const auto children = childLists(skeleton);
    Weights weights(countOf(rest), slots);
    parallelFor(countOf(rest), 256, [&](int point) {
        const auto joints = candidatesFor(guess.of(point), bestFollowed(rest[point], point, examples, moves, skeleton),
                                          skeleton, children);
        SimplexProblem problem{countOf(joints)};
        std::array<Eigen::Vector3d, SimplexProblem::most> misses;
        for (int example = 0; example < countOf(examples); ++example) {
            for (int a = 0; a < problem.count; ++a) {
                misses[a] = (moves[example][joints[a]] * rest[point] - examples[example][point]).cast<double>();
                for (int b = 0; b <= a; ++b) problem.gram[b][a] = problem.gram[a][b] += misses[a].dot(misses[b]);
            }
        }
        for (int a = 0; a < problem.count; ++a) {
            problem.gram[a][a] += doubt;
            problem.pull[a] = double{doubt} * guess.of(point, joints[a]);
        }
        const auto solved = solveOnSimplex(problem, slots);
        std::array<Influence, SimplexProblem::most> row;
        for (int a = 0; a < problem.count; ++a)
            row[a] = {joints[a], solved[a] > 1e-4 ? static_cast<float>(solved[a]) : 0};
        if (!weights.set(point, row)) {
            row[0] = guess.of(point)[0];
            weights.set(point, std::span(row).first(1));
        }
    });
    return weights;
}

Result<ExampleFit> fitExamples(std::span<const Vec3> rest, std::span<const PosedPoints> examples,
                               const Skeleton& skeleton, const Weights& guess, int slots, const Progress& progress) {
    const int stride = 1 + countOf(rest) / mostSamples;
    const auto fewRest = thinned(rest, stride);
    std::vector<PosedPoints> fewExamples;
    for (const PosedPoints& example : examples) fewExamples.push_back(thinned<Vec3>(example, stride));
    Weights fewGuess(0, guess.slots);
    fewGuess.influences = thinned<Influence>(guess.influences, stride, guess.slots);

    const float leastDoubt = 1e-9f * boundsOf(rest).sizes().squaredNorm();
    ExampleFit fit{fewGuess};
    float doubt = 0, error = std::numeric_limits<float>::max();
    for (int round = 0; round < mostRounds; ++round) {
        if (!progress.advance(0.8f * static_cast<float>(round) / mostRounds)) return cancelled();
        fitBoneMoves(fewRest, fewExamples, skeleton, fit.weights, fit.moves);
        const float before = std::exchange(error, meanSquaredError(fewRest, fewExamples, fit));
        // The worse the examples can be matched, the less they are trusted over the guess.
        doubt = leastDoubt + error;
        if (error > 0.995f * before) break;
        fit.weights = fitWeights(fewRest, fewExamples, fit.moves, skeleton, fewGuess, slots, doubt);
    }
    fit.weights = fitWeights(rest, examples, fit.moves, skeleton, guess, slots, doubt);
    return fit;
}

std::vector<Vec3> correctiveOffsets(std::span<const Vec3> rest, const PosedPoints& posed, const Weights& weights,
                                    const BoneMoves& moves) {
    std::vector<Vec3> offsets = deformed(rest, weights, moves);
    parallelFor(countOf(rest), 4096, [&](int point) {
        Mat3 blend = Mat3::Zero();
        for (const auto& [joint, weight] : weights.of(point)) blend += weight * moves[joint].linear();
        // Damped, because the blend of two opposite turns has no inverse.
        const Mat3 normal = blend.transpose() * blend + 1e-3f * Mat3::Identity();
        offsets[point] = normal.inverse() * (blend.transpose() * (posed[point] - offsets[point]));
    });
    return offsets;
}

} // namespace marrow
