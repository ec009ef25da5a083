#pragma once

#include "training/humanoid/puppet.h"

/// Things that a character wears or grows, each of random size and made to fit a puppet in its bind pose.
namespace marrow::humanoid {

void addLongHair(Puppet& puppet, Random& random);
void addSkirt(Puppet& puppet, Random& random);
void addCape(Puppet& puppet, Random& random);
void addTail(Puppet& puppet, Random& random);

/// Some of those, and of hats, hair, ears, wings, packs, armour and weapons. `lavishness` scales each one's chance.
void accessorise(Puppet& puppet, Random& random, float lavishness);

/// Adds the long neck, the snout and the heavy tail that make a biped an animal.
void makeSaurian(Puppet& puppet, Random& random);

/// A cartoon animal that is rigged as a person: a muzzle, tall ears, and a long, thin tail.
void makeFurry(Puppet& puppet, Random& random);

} // namespace marrow::humanoid
