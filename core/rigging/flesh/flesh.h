#pragma once

#include "core/model/tissue.h"
#include "core/rigging/flesh/lessons.h"
#include "core/rigging/flesh/training_poses.h"
#include "core/rigging/skin/sculpted.h"

namespace marrow {

/// How the names of the morph targets begin that an envelope is baked to.
inline constexpr std::string_view envelopePrefix = "envelope_";

/// Whether a morph target is named as the ones are that a fit adds.
[[nodiscard]] bool isFittedShape(std::string_view name);

/// Simulates the flesh of a bound rig over its `repertoire`, and fits to it the weights and whatever else
/// `options` asks for. The rig must be `withoutFlesh`. Painted weights and locked joints stay as they are. `shape` is
/// that of `rig.scene`. Fails with Unsuitable when no joint bends any flesh.
[[nodiscard]] Result<Rig> fittedToFlesh(Rig rig, const Shape& shape, const flesh::Repertoire& repertoire,
                                        const FleshOptions& options, int maxInfluences, const Progress& progress = {});

/// As `fittedToExamples`, but with the helpers, the envelope or the correctives for single joints that `options` asks
/// for. These come near to every example and carry over to other poses, where a whole pose's corrective is exact.
[[nodiscard]] Result<Rig> fittedToExamples(Rig rig, const Shape& shape, std::span<const PoseExample> examples,
                                           const FleshOptions& options, int maxInfluences,
                                           const Progress& progress = {});

namespace flesh {
/// The last step of both: what `tissue.options` asks for, fitted to lessons for the rig's own Body.
[[nodiscard]] Result<Rig> fittedToLessons(Rig rig, const Body& body, const Lessons& lessons, Tissue tissue,
                                          const Progress& progress = {});
} // namespace flesh

/// Without helpers, correctives and envelope, and with the weights from before the fit if none has changed since.
[[nodiscard]] Rig withoutFlesh(Rig rig);

} // namespace marrow
