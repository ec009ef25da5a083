#pragma once

#include "core/base/random.h"
#include "core/rigging/creature/heat_maps.h"
#include "training/creature/generator.h"
#include "training/creature/packs.h"

namespace marrow::creature {

/// One creature, ready to be learned from, in its body's space.
struct Specimen {
    struct Bone {
        Vec3 from, to;
        std::optional<Part> part;
    };

    Body body;
    std::vector<Vec3> outline; ///< Some points of the surface, the extremes among them.
    std::vector<CurvePoint> curve;
    std::vector<Vec3> joints;
    std::vector<Bone> bones;
    float granularity = 0.5f;
};

/// The part that a joint's name speaks of, if any.
[[nodiscard]] std::optional<Part> partNamed(std::string name);

/// Only `body` and `outline`.
[[nodiscard]] Specimen bareSpecimen(Body body);
[[nodiscard]] Body bodyOf(const GeneratedCreature& creature, int cellsAlong);

[[nodiscard]] Specimen specimenOf(const GeneratedCreature& creature);

/// An artist's rig without its controls, and with the feet that hung from them put back on their legs. Nothing if it
/// fails the rules of the dataset in "Animator-Centric Skeleton Generation on Objects with Fine-Grained Details":
/// 6 to 400 joints, one tree, and a box that overlaps the mesh's by more than a fifth.
[[nodiscard]] std::optional<Specimen> specimenOf(const LoadedCreature& creature, const Mat3& upright);

/// Adds the specimen to a batch of the hourglass network, reshaped, bent and perhaps mirrored at random.
void addVariation(neural::Arrays& batch, const Specimen& specimen, Random& random);

} // namespace marrow::creature
