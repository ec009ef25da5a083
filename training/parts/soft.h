#pragma once

#include "training/parts/mannequin.h"

/// What hangs from a body, each of random cut and size, fitted in the bind pose.
namespace marrow::parts {

/// A mane, cards, a ponytail or plaits.
void addHair(Mannequin& figure, Random& random);
/// A skirt, a robe, the tails of a coat or a loincloth.
void addSkirt(Mannequin& figure, Random& random);
void addCape(Mannequin& figure, Random& random);
void addTail(Mannequin& figure, Random& random);
/// Like a bird's, a bat's or an insect's.
void addWings(Mannequin& figure, Random& random);

} // namespace marrow::parts
