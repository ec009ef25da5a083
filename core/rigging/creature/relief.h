#pragma once

#include "core/rigging/creature/body.h"

namespace marrow::creature {

/// Points from the tip to the base of a tail that is only a ridge down the back of `rump`, as on a moulded toy.
/// Empty if there is no such ridge.
[[nodiscard]] std::vector<Vec3> tailInRelief(const Body& body, const Vec3& rump);

} // namespace marrow::creature
