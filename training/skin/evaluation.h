#pragma once

#include "core/model/rig.h"
#include "core/neural/networks.h"

namespace marrow::skin {

/// A character's bare mesh, welded, at a longest side of 2 m: what weights are compared on.
[[nodiscard]] Rig weldedRig(const Rig& rig);

/// Weight L1, from 0 to 2, between the rig's own weights and those that binding gives on its skeleton.
[[nodiscard]] float weightError(Networks& networks, const Rig& rig);

/// The mean of that for each group of validation characters, as text. Unless `thorough`, of every fourth one.
[[nodiscard]] std::string evaluateWeights(Networks& networks, const Path& data, bool thorough);

} // namespace marrow::skin
