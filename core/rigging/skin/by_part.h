#pragma once

#include "core/model/rig.h"

namespace marrow {

/// With the joints that `rig.parts` call for: `prop_l` or `prop_r` under a hand for what it holds, and `still` beside
/// the body for what does not move. Binding gives them no flesh. The joints that it has keep their indices.
[[nodiscard]] Rig withPartJoints(Rig rig);

/// Whether a role is one of those.
[[nodiscard]] bool isPartJoint(std::string_view role);

/// The skeleton that flesh is bound to.
[[nodiscard]] Skeleton withPartJointsAsControls(Skeleton skeleton);

/// Rewrites the weights of every part that is not flesh, apart from painted vertices; it follows any binding.
/// - A rigid part follows its joint, which is chosen here if it has none.
/// - A soft part follows the head or the trunk and no limb, except that a skirt goes with the leg beneath it. What it
///   has on joints of its own, such as a chain's, stays.
/// - A still part follows `still`, which is added if the skeleton has neither that nor a root that is only a control.
/// Where a part is one skin with the flesh, the weights blend. A rig without parts or weights is returned as it is.
[[nodiscard]] Rig boundByParts(Rig rig);

} // namespace marrow
