#pragma once

#include "core/base/result.h"
#include "core/neural/networks.h"
#include "core/rigging/label/features.h"
#include "core/rigging/label/roles.h"

namespace marrow::label {

inline constexpr const char* networkName = "label";

struct Recognised {
    BodyKind kind = BodyKind::Unknown;
    Roles roles;
};

/// Whether the names alone give a whole, upright humanoid, so that the network has nothing to add.
[[nodiscard]] bool namesSettle(const Tree& tree, const Evidence& names, const Humanoid& found);

/// From `names`, the evidence of the names, alone.
[[nodiscard]] Recognised recogniseByNames(const Tree& tree, const Evidence& names);

/// By the network, swayed by `names`, which may be all zero.
[[nodiscard]] Result<Recognised> recogniseByNetwork(Networks& networks, const Tree& tree, const Evidence& names);

} // namespace marrow::label
