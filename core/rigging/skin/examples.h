#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/model/skeleton.h"
#include "core/model/weights.h"

namespace marrow {

/// Where the points of a mesh are in one pose.
using PosedPoints = std::vector<Vec3>;

/// For each joint, the rigid motion that takes it from the bind pose to another.
using BoneMoves = std::vector<Affine>;

struct ExampleFit {
    Weights weights;
    std::vector<BoneMoves> moves; ///< One per example.
};

/// Fits rigid bone motions and convex weights in turn, so that linear blending of `rest` comes nearest to the
/// examples (Le and Deng 2012, "Smooth Skinning Decomposition with Rigid Bones"). `guess` is the start, and decides
/// whatever the examples leave open. Joints are held together softly.
[[nodiscard]] Result<ExampleFit> fitExamples(std::span<const Vec3> rest, std::span<const PosedPoints> examples,
                                             const Skeleton& skeleton, const Weights& guess, int slots,
                                             const Progress& progress = {});

/// The weight step alone, for motions that are known. `doubt` is the squared distance, summed over the examples,
/// that is worth a whole unit of weight away from `guess`.
[[nodiscard]] Weights fitWeights(std::span<const Vec3> rest, std::span<const PosedPoints> examples,
                                 std::span<const BoneMoves> moves, const Skeleton& skeleton, const Weights& guess,
                                 int slots, float doubt);

/// What to add to `rest` before linear blending so that it lands on `posed`: a pose-space corrective.
[[nodiscard]] std::vector<Vec3> correctiveOffsets(std::span<const Vec3> rest, const PosedPoints& posed,
                                                  const Weights& weights, const BoneMoves& moves);

} // namespace marrow
