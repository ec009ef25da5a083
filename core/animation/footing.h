#pragma once

#include "core/animation/animal.h"

namespace marrow {

/// Where a leg's contact is to be, and how its foot is turned from rest.
struct Foothold {
    Vec3 place;
    Quat turn = Quat::Identity();
};

/// A creature at one moment, before its legs are bent.
struct AnimalFrame {
    std::vector<Affine> moves;  ///< As from `skinningTransforms`.
    std::vector<Foothold> feet; ///< One for each leg, or none to leave the legs as they are.
};

/// The clip of `frames`, which lie at `times`. The shoulders and the hips each give way to a foot that is out of reach,
/// the legs bend to their footholds, and a tail, neck or belly that would pass through the floor is lifted.
[[nodiscard]] Clip groundedClip(std::string name, const Animal& animal, const std::vector<float>& times,
                                std::vector<AnimalFrame> frames, bool loops);

/// Applies `change` after the move of every joint but the root and that of a base.
void moveBody(const Animal& animal, const Affine& change, std::vector<Affine>& moves);

} // namespace marrow
