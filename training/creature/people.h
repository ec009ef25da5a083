#pragma once

#include "training/creature/puppet.h"

namespace marrow::creature {

/// An artist's humanoid, which has roles, as a creature with two legs and two arms: as it was modelled, and in a pose.
/// People bring what the artists' creatures lack: hands, clothes, hair and armour.
[[nodiscard]] std::vector<Puppet> puppetsOfPerson(const Rig& person, Random& random);

} // namespace marrow::creature
