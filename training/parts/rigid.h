#pragma once

#include "training/parts/mannequin.h"

/// Hard things, each of random make and size. All but `addHeld` are fitted in the bind pose.
namespace marrow::parts {

/// A weapon, a tool, a shield or a bag, in or on a hand in any pose.
void addHeld(Mannequin& figure, Random& random);

void addHat(Mannequin& figure, Random& random);
/// Horns, long ears or antennae.
void addHorns(Mannequin& figure, Random& random);
void addPack(Mannequin& figure, Random& random);
/// A weapon slung on the back or at the hip, or pouches.
void addSlung(Mannequin& figure, Random& random);
void addArmour(Mannequin& figure, Random& random);
/// Bracelets, a watch, garters or anklets.
void addBands(Mannequin& figure, Random& random);

/// A machine of loose blocks, tubes and balls, on the skeleton and at about the girth of `model`.
[[nodiscard]] Mannequin robotLike(const Puppet& model, Random& random);

} // namespace marrow::parts
