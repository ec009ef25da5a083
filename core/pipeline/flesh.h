#pragma once

#include "core/rigging/flesh/flesh.h"

namespace marrow {

class Networks;

/// How far each joint is taken to bend: its range of motion, and whatever the rig's own clips and the built-in ones do
/// beyond that. Hair, cloth and a face have none. The rig needs roles.
[[nodiscard]] flesh::Repertoire repertoireOf(Networks& networks, const Rig& rig);

/// `fittedToFlesh` over that, for the window and the command line alike. It keeps as many influences a vertex
/// as the rig has, and four at least, unless `maxInfluences` is given. Fails with Unsuitable for a rig without weights.
[[nodiscard]] Result<Rig> withFlesh(Networks& networks, const Rig& rig, const Shape& shape, const FleshOptions& options,
                                    std::optional<int> maxInfluences = {}, const Progress& progress = {});

/// What `marrow rig --examples` does to a rig that it has just made: finds the skeleton that the examples show, and
/// fits the weights and either `fit` or one corrective for each. `placement` takes the examples to the rig's space.
[[nodiscard]] Result<Rig> riggedFromExamples(Rig rig, const Shape& shape, std::vector<PoseExample> examples,
                                             const Affine& placement, const std::optional<FleshOptions>& fit,
                                             const Progress& progress = {});

} // namespace marrow
