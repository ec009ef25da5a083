#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/model/rig.h"
#include "core/rigging/skin/examples.h"

namespace marrow {

/// The character's own mesh, sculpted or scanned in another pose.
struct PoseExample {
    std::string name; ///< For messages and for its corrective.
    std::shared_ptr<const Scene> scene;
};

/// For each example, where it has each vertex of `scene`. Fails as `fittedToExamples` does.
[[nodiscard]] Result<std::vector<PosedPoints>> verticesOfExamples(const Scene& scene,
                                                                  std::span<const PoseExample> examples);

/// The pose that `fittedToExamples` found for one of them, from the rig that it gave.
[[nodiscard]] Pose poseOfExample(const Rig& fitted, int example);

/// Refits the rig's weights, which are the first guess, to the examples. What linear blending cannot reach becomes
/// correctives, in place of any earlier ones, and a clip named "examples" visits each pose. An example may be in
/// other units, and split differently along seams. Fails with Unsuitable when its vertices do not match.
[[nodiscard]] Result<Rig> fittedToExamples(Rig rig, std::span<const PoseExample> examples, int maxInfluences,
                                           const Progress& progress = {});

/// Refits the weights and adds correctives so that linear blending looks as dual quaternions did over each joint's
/// `ranges`. The correctives replace any earlier ones.
[[nodiscard]] Result<Rig> fittedToDualQuaternions(Rig rig, const std::vector<std::vector<Quat>>& ranges,
                                                  int maxInfluences, const Progress& progress = {});

} // namespace marrow
