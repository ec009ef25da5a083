#pragma once

#include "training/creature/puppet.h"

/// What real creatures have that their skeletons do not explain.
namespace marrow::creature {

/// Swells, shrinks and shifts a few places of the body, bones and all.
void knead(Puppet& puppet, bool symmetric, Random& random);

/// Adds things without bones: spikes, antlers, tufts, humps and saddles.
void addOrnaments(Puppet& puppet, Random& random);

/// Hangs a ragged sheet from the hips, as on a ghost or a jellyfish.
void addDrape(Puppet& puppet, Random& random);

/// Makes some of the skin shaggy, as fur cards, feathers and scales do.
void ruffle(Puppet& puppet, Random& random);

/// Leaves only a shell of the trunk or of everything, as a mesh with wide openings gives.
void hollowOut(Puppet& puppet, Random& random);

/// Stands it on a branch, a rock or a slab.
void addSupport(Puppet& puppet, Random& random);

} // namespace marrow::creature
