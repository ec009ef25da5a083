#pragma once

#include "core/geometry/shape.h"
#include "core/model/skeleton.h"
#include "core/rigging/humanoid/body.h"

namespace marrow {

class Networks;

/// The hand network's view of one hand, from a crop of the surface at a far higher density than the body's samples.
/// `standard` is the whole standard humanoid, with the joints that frame its hands in place. The joints are the wrist
/// and the twenty after it; the traits say which fingers exist. It has no joints if the crop is all but empty.
[[nodiscard]] Result<Sighting> sightHand(Networks& networks, const Shape& shape, const Skeleton& standard, Side side);

} // namespace marrow
