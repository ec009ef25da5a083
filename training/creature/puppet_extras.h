#pragma once

#include "training/creature/puppet.h"

/// What real creatures have that their skeletons do not explain.
namespace marrow::creature {

/// Swells, shrinks and shifts a few places of the body, bones and all.
void knead(Puppet& puppet, bool symmetric, Random& random);

/// Adds things without bones: spikes, antlers, tufts, humps and saddles.
void addOrnaments(Puppet& puppet, Random& random);

/// Stands it on a branch, a rock or a slab.
void addSupport(Puppet& puppet, Random& random);

} // namespace marrow::creature
