#pragma once

#include "core/base/progress.h"
#include "core/model/rig.h"

namespace marrow {

class Networks;

struct LabelOptions {
    bool useNames = true;  ///< False: from the positions, the hierarchy and the mesh alone.
    bool keepRoles = true; ///< False: forget the roles that the joints have, and find them again.
};

/// The rig with a role for every joint that is recognised, and with its kind. Nothing else changes. The skeleton may
/// have any names, axes, size and placement, and needs no mesh. No role is used twice.
///
/// Roles that already describe a body are kept, at no cost. Names that settle a humanoid, and agree with its shape,
/// are believed. Only otherwise is the network loaded; if that fails, it warns and gives what the names say.
[[nodiscard]] Rig withRoles(Networks& networks, Rig rig, const LabelOptions& options = {},
                            const Progress& progress = {});

/// A correction by the user: `joint` takes `role`, which may be empty, and the joint that had it loses it.
[[nodiscard]] Rig withRole(Rig rig, int joint, const std::string& role);

/// The joints in canonical order, as indices into the skeleton: depth first, with the spine before the limbs, left
/// before right and the thumb before the fingers. Joints without a role follow their siblings.
[[nodiscard]] std::vector<int> canonicalOrder(const Skeleton& skeleton);

} // namespace marrow
