#pragma once

#include "training/parts/mannequin.h"

/// How a character stands, what it stands on, and what it lacks.
namespace marrow::parts {

/// Any standing pose. If `close`, mostly one in which limbs touch: arms down, legs together, and hands on the hips, in
/// the pockets, clasped or folded.
void strikePose(Mannequin& figure, bool close, Random& random);

/// Takes off an arm or a leg from anywhere along it.
void removeLimb(Mannequin& figure, Random& random);

/// Keeps only the upper body, a bust or the head.
void cutToBust(Mannequin& figure, Random& random);

/// A plinth, a slab, a rock or a patch of ground under the lowest point.
void addBase(Mannequin& figure, Random& random);

/// Things that lie or float about the figure.
void addClutter(Mannequin& figure, Random& random);

/// A smaller figure beside it.
void addBystander(Mannequin& figure, const TriangleMesh& other, Random& random);

} // namespace marrow::parts
