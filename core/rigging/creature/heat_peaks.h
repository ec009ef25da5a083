#pragma once

#include "core/rigging/creature/heat_maps.h"

namespace marrow::creature {

struct Peak {
    Vec3 position{0, 0, 0};
    float heat = 0;
};

/// The joint map's peaks within the body, hottest first, by soft non-maximum suppression (Bodla et al. 2017).
[[nodiscard]] std::vector<Peak> jointPeaks(const Body& body, const HeatMaps& maps);

/// What a bone costs: the negative logarithm of the bone map, summed along it.
[[nodiscard]] float boneCost(const Body& body, const HeatMaps& maps, const Vec3& from, const Vec3& to);

} // namespace marrow::creature
