#pragma once

#include "core/geometry/shape.h"
#include "core/model/skeleton.h"

namespace marrow {

class Networks;

/// How a creature's joints are found. One whose network cannot be run falls back on the next, with a warning.
enum class CreatureMethod {
    Generator, ///< A network writes the skeleton joint by joint.
    Hourglass, ///< The curve skeleton, named and jointed by the hourglass network's heat maps.
    Curves,    ///< The curve skeleton alone, which needs no LibTorch.
};

struct CreatureOptions {
    /// Turns the shape's space so that the creature stands +Y up and faces +Z; see `standCreature`.
    Mat3 upright = Mat3::Identity();
    CreatureMethod method = CreatureMethod::Generator;
    /// Joints that the user has placed: only their roles and positions, in the shape's space, are read. The cut at
    /// `givenAt` has each exactly there, if it has that role, and the joints around them are placed to suit.
    Skeleton given;
    float givenAt = 0.5f; ///< The granularity whose roles `given` uses.
};

namespace creature {
struct Anatomy;
}

/// All that is known of a creature's body, whatever the granularity. Cheap to copy, and safe on many threads at once.
struct CreatureAnalysis {
    std::shared_ptr<const creature::Anatomy> anatomy;
    Affine toShape = Affine::Identity(); ///< From the anatomy's space. If the scene moves, multiply this on the left.
};

/// Finds the trunk, the limbs and the likely joints of any shape, with no template. A ball gets one bone, and a rope or
/// a sheet one chain. If the networks cannot be run it warns and goes by the geometry alone.
[[nodiscard]] Result<CreatureAnalysis> analyseCreature(Networks& networks, const Shape& shape,
                                                       const CreatureOptions& options = {},
                                                       const Progress& progress = {});

/// A skeleton in the shape's space, in about a millisecond. It is one tree under `pelvis`, and each chain finishes with
/// an End joint. +Y runs along each bone and a chain curls about its joints' +X axes. Each name is also the role:
/// `spine_01`, `neck_01`, `head`, `tail_01`, `leg_front_01_l`, `leg_back_01_l`, `leg_01_l`, `arm_01_l`, `wing_02_l`,
/// `tail_end`. The joint count never falls as `granularity` goes from 0 to 1, and the joints of legs stay where they
/// are.
[[nodiscard]] Skeleton cutSkeleton(const CreatureAnalysis& analysis, float granularity = 0.5f);

/// The joint of the cut `after` that takes over from `joint` of the cut `before`: the one with its role if their chain
/// has kept its length, and otherwise the nearest of that chain. -1 if the chain is gone.
[[nodiscard]] int heirOf(const Joint& joint, const Skeleton& before, const Skeleton& after);

} // namespace marrow
