#pragma once

#include "core/model/tissue.h"
#include "core/rigging/skin/bind.h"
#include "core/rigging/skin/sculpted.h"

namespace marrow {

class Networks;

struct ReskinOptions {
    SkinOptions skin;
    /// Another file's rig, whose skeleton replaces the input's, and whose clips join them. It need have no mesh.
    std::optional<Rig> skeletonFrom;
    std::vector<PoseExample> examples;
    int twistJoints = 0; ///< To add to each upper arm, forearm, thigh and calf. The skeleton needs roles for this.
    /// First cut fused limbs apart, unless there are examples, whose vertices must match. If the result has another
    /// scene, that needs a new Shape.
    bool cut = false;
    bool bakeDualQuaternions = false;       ///< Only without examples, which set the look themselves.
    std::optional<FleshOptions> exampleFit; ///< What to fit to the examples, in place of one corrective for each.
};

/// New weights for a rig, for the window and the command line alike. Every joint keeps its name, parent and frame.
/// `shape` is that of `input.scene`. Fails with Unsuitable when there is no skeleton, when it lies outside the mesh or
/// is at another scale, and when an example's vertices do not match.
[[nodiscard]] Result<Rig> reskin(Networks& networks, const Rig& input, const Shape& shape,
                                 const ReskinOptions& options = {}, const Progress& progress = {});

/// `fittedToDualQuaternions` over the range of motion, with the correctives' tracks in the clips.
[[nodiscard]] Result<Rig> withDualQuaternionsBaked(Rig rig, int maxInfluences, const Progress& progress = {});

[[nodiscard]] Message noTwistJointsAdded();

} // namespace marrow
