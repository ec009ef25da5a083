#pragma once

#include "app/cli/job.h"
#include "core/animation/deformation_check.h"
#include "core/model/parts.h"
#include "core/neural/backend.h"

namespace marrow::cli {

struct ReportedPart {
    Part part;
    Joint joint; ///< The one that it follows or, for flesh, its limb's first, as it was before the preset. Or nameless.
    int vertices = 0;
};

/// Equal parts are counted as one.
[[nodiscard]] std::vector<ReportedPart> reportedParts(const Rig& rig);

/// What became of one input. It holds no mesh, so a batch can keep one for every file.
struct Outcome {
    Path input, output;
    std::string error; ///< Why it was refused; empty if it was written.
    BodyKind kind = BodyKind::Unknown;
    neural::Device device = neural::Device::Cpu;
    Skeleton skeleton;
    Affine transform = Affine::Identity();
    double seconds = 0;
    std::vector<Job::Stage> stages;
    std::vector<std::string> warnings;
    std::optional<float> styleFit;
    std::vector<ReportedPart> parts;
    std::vector<std::array<std::string, 2>> cuts; ///< What each one parted.
    std::optional<float> webbing;
    std::vector<std::pair<Joint, JointFaults>> deformation; ///< With each joint as it was before the preset.
};

/// A file in a batch's folders that was not rigged.
struct Skipped {
    Path file;
    std::string reason;
};

struct Tally {
    int rigged = 0;
    int warned = 0; ///< Of those rigged.
    int refused = 0;
};

[[nodiscard]] Tally tallyOf(std::span<const Outcome> outcomes);

[[nodiscard]] std::string nameOf(BodyKind kind);
/// For each of the rig's cuts, its two parts: a limb by its first joint, "trunk", or the kind of what is not flesh.
[[nodiscard]] std::vector<std::array<std::string, 2>> cutsOf(const Rig& rig);
[[nodiscard]] std::string summaryOf(const Outcome& outcome); ///< One line, for one that was written.

/// The text of --report, for one file and for a batch.
[[nodiscard]] std::string reportOf(const Outcome& outcome);
[[nodiscard]] std::string reportOf(std::span<const Outcome> outcomes, std::span<const Skipped> skipped);

} // namespace marrow::cli
